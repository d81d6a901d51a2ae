'use client';
import { Download, Printer } from 'lucide-react';
import type { ReactElement } from 'react';
import { DecisionLog } from '@/components/decisions/decision-log';
import { Button, buttonClass } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { Notice } from '@/components/ui/notice';
import { PageHeader } from '@/components/ui/page-header';
import { Empty, Loaded } from '@/components/ui/states';
import { Time } from '@/components/ui/time';
import { urlOf } from '@/lib/client/api/api';
import { useRead } from '@/lib/client/api/use-api';
import { useSession } from '@/lib/client/api/use-session';
import type { FrozenReview } from '@/lib/contracts/reviews';
import { plural } from '@/lib/domain/wording/format';
import './frozen-review.css';
import { FrozenSizes, FrozenTotals } from './frozen-desk';
import { FrozenTable } from './frozen-table';

export function FrozenReviewScreen({ id }: { id: number }): ReactElement {
  const query = useRead('GET /api/v1/reviews/{id}', { params: { id } });
  return <Loaded query={query}>{(review) => <Report review={review} />}</Loaded>;
}

function Report({ review }: { review: FrozenReview }): ReactElement {
  const { id, title, author, at, note, strategies, totals, sizes, decisions } = review;
  const { desk } = useSession();
  const restated = strategies.filter(({ isRestated }) => isRestated).length;
  const csv = urlOf('GET /api/v1/reviews/{id}/figures.csv', { params: { id }, query: { bom: true } });
  return (
    <article className="frozen-review flex flex-col gap-4">
      <PageHeader
        title={title}
        description={
          <>
            {desk.name} · Frozen by {author} on <Time at={at} /> ({desk.timeZone})
          </>
        }
        actions={
          <>
            <Button onClick={() => print()}>
              <Printer /> Print
            </Button>
            <a href={csv} download className={buttonClass()}>
              <Download /> Export CSV
            </a>
          </>
        }
      />
      {note && <p className="max-w-3xl wrap-anywhere whitespace-pre-line">{note}</p>}
      {restated > 0 ? (
        <Notice tone="caution">
          <strong className="font-semibold">
            {plural(restated, 'strategy has', 'strategies have')} been restated.
          </strong>{' '}
          Trades from before this review have since been corrected, removed, added or moved by a merge. The frozen
          figures have not changed. Beneath each one that would now differ, marked “now”, is the restated figure: the
          same period and settings, with the trades as they stand today.
        </Notice>
      ) : (
        <Notice>Nothing is restated: the trades for this period still give these figures.</Notice>
      )}
      {totals && <FrozenTotals totals={totals} />}
      <Card
        flush
        title="Figures as frozen"
        description="Whole live records under the sceptical prior, ranked by P(edge): the chance that the true hit rate beats break-even. W‑L‑S is wins, losses and scratches."
      >
        {strategies.length > 0 ? <FrozenTable rows={strategies} /> : <Empty title="The desk had no strategies" />}
      </Card>
      {sizes && sizes.strategies.length > 0 && <FrozenSizes sizes={sizes} />}
      <Card title="Decisions" description="Made since the review before this one, each with the figures at the time.">
        <DecisionLog decisions={decisions} showStrategy />
      </Card>
    </article>
  );
}
