'use client';
import Link from 'next/link';
import { useState, type ReactElement, type ReactNode } from 'react';
import { DecisionLog } from '@/components/decisions/decision-log';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { Loaded } from '@/components/ui/states';
import { Time } from '@/components/ui/time';
import { frozenReviewAddress } from './review-params';
import { useRead } from '@/lib/client/api/use-api';
import { formatCount } from '@/lib/domain/wording/format';

const AT_FIRST = 5;

function Newest<T>({ of, children }: { of: readonly T[]; children: (shown: readonly T[]) => ReactNode }): ReactElement {
  const [showsAll, setShowsAll] = useState(false);
  return (
    <>
      {children(showsAll ? of : of.slice(0, AT_FIRST))}
      {of.length > AT_FIRST && (
        <Button size="small" className="mt-3" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Show fewer' : `Show all ${formatCount(of.length)}`}
        </Button>
      )}
    </>
  );
}

export function DecisionsCard(): ReactElement {
  const log = useRead('GET /api/v1/decisions', { query: {} });
  return (
    <Card title="Decision log" description="Newest first, each with the figures at the time.">
      <Loaded query={log}>
        {({ decisions }) => <Newest of={decisions}>{(shown) => <DecisionLog decisions={shown} showStrategy />}</Newest>}
      </Loaded>
    </Card>
  );
}

export function FrozenReviewsCard(): ReactElement {
  const list = useRead('GET /api/v1/reviews', {});
  return (
    <Card title="Frozen reviews">
      <Loaded query={list}>
        {({ reviews }) =>
          reviews.length === 0 ? (
            <p className="text-muted">None yet. Freezing a review keeps the day’s figures at a permanent link.</p>
          ) : (
            <Newest of={reviews}>
              {(shown) => (
                <ul className="flex flex-col gap-3 wrap-anywhere">
                  {shown.map(({ id, title, author, at }) => (
                    <li key={id}>
                      <Link href={frozenReviewAddress(id)} prefetch={false} className="link font-medium">
                        {title}
                      </Link>
                      <p className="text-[13px] text-muted">
                        {author} · <Time at={at} />
                      </p>
                    </li>
                  ))}
                </ul>
              )}
            </Newest>
          )
        }
      </Loaded>
    </Card>
  );
}
