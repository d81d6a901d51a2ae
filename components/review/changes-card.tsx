import Link from 'next/link';
import type { ReactElement, ReactNode } from 'react';
import { Card } from '@/components/ui/card';
import { Empty } from '@/components/ui/states';
import { Time } from '@/components/ui/time';
import { frozenReviewAddress } from './review-params';
import type { ReviewChanges } from '@/lib/contracts/reviews';
import { hasMoneyMoved, isUnchanged } from './review-wording';

interface ChangesCardProps {
  changes: ReviewChanges;
  /** Whether the reader picked the earlier review. */
  isChosen: boolean;
  children: ReactNode;
}

export function ChangesCard({ changes, isChosen, children }: ChangesCardProps): ReactElement {
  const { since } = changes;
  const sinceTitle = isChosen ? 'Since the review you chose' : 'Since your last review';
  return (
    <Card
      flush
      className="overflow-hidden"
      title={since ? sinceTitle : 'The desk so far'}
      description={
        since && (
          <span className="wrap-anywhere">
            <Link href={frozenReviewAddress(since.id)} prefetch={false} className="link">
              {since.title}
            </Link>
            , frozen by {since.author} on <Time at={since.at} />
          </span>
        )
      }
    >
      {!isUnchanged(changes) ? (
        children
      ) : since ? (
        <Empty title={hasMoneyMoved(changes) ? 'Nothing else has changed' : 'Nothing has changed'}>
          Verdicts and settings are the same, no flag or decision is new, and no live trade was corrected, voided or
          logged late.
        </Empty>
      ) : (
        <Empty title={hasMoneyMoved(changes) ? 'Nothing else to review yet' : 'Nothing to review yet'}>
          Verdicts, flags and corrections appear here as live trades are logged or{' '}
          <Link href="/import" className="link">
            imported
          </Link>
          .
        </Empty>
      )}
    </Card>
  );
}
