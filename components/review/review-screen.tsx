'use client';
import { useQueryStates } from 'nuqs';
import { useState, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import { PageHeader } from '@/components/ui/page-header';
import { Reloading } from '@/components/ui/states';
import { MOST_EVENTS, reviewInput, reviewParams } from './review-params';
import { useRead } from '@/lib/client/api/use-api';
import { useSession } from '@/lib/client/api/use-session';
import { can } from '@/lib/domain/permissions';
import { BaselinePicker } from './baseline-picker';
import { ChangesCard } from './changes-card';
import { DecideCard } from './decide-card';
import { DeskChanges } from './desk-changes';
import { FreezeDialog } from './freeze-dialog';
import { LedgerChanges, TurnedLosses } from './ledger-changes';
import { MoneyCard } from './money-card';
import { NeedsDecision } from './needs-decision';
import { DecisionsCard, FrozenReviewsCard } from './past-cards';
import { Removals } from './removals';
import { describeDesk, describeNews } from './review-wording';
import { StandingChanges } from './standing-changes';

const MORE_EVENTS = 200;

export function ReviewScreen(): ReactElement {
  const { user } = useSession();
  const [params, setParams] = useQueryStates(reviewParams);
  const [freezing, setFreezing] = useState(false);
  const review = useRead('GET /api/v1/review', reviewInput(params));
  const strategies = useRead('GET /api/v1/strategies', { query: { archived: 'include' } }).data?.strategies ?? [];
  const showMore = (): void => void setParams({ limit: Math.min(params.limit + MORE_EVENTS, MOST_EVENTS) });
  const onMore = params.limit < MOST_EVENTS ? showMore : undefined;

  return (
    <>
      <PageHeader
        title="Review"
        description="What live trading made, what needs a decision, and what else has changed."
        actions={
          <>
            <BaselinePicker since={params.since} onChange={(since) => void setParams({ since, limit: null })} />
            {can(user, 'freezeReview') && (
              <Button tone="primary" onClick={() => setFreezing(true)}>
                Freeze this review
              </Button>
            )}
          </>
        }
      />
      {review.data && <MoneyCard changes={review.data} />}
      {review.data?.sinceOlderMethod && (
        <Notice tone="caution">
          The earlier review was frozen when break-even was 50% unless someone had set it. It now follows each
          strategy’s payoffs, which can move ranks, P(edge) and flags with no new trade.
        </Notice>
      )}
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,1fr)_24rem]">
        <Reloading query={review} className="flex flex-col gap-4">
          {(changes) => (
            <>
              <TurnedLosses changes={changes} strategies={strategies} />
              <NeedsDecision changes={changes} />
              <p className="text-base">
                <span className="block font-medium">{describeDesk(changes)}</span> {describeNews(changes)}
              </p>
              <ChangesCard changes={changes} isChosen={params.since !== null}>
                <Removals changes={changes} onMore={onMore} />
                <StandingChanges changes={changes} />
                <LedgerChanges changes={changes} strategies={strategies} onMore={onMore} />
                <DeskChanges changes={changes} strategies={strategies} onMore={onMore} />
              </ChangesCard>
            </>
          )}
        </Reloading>
        <div className="flex flex-col gap-4">
          {can(user, 'judgeStrategy') && <DecideCard strategies={strategies} />}
          <DecisionsCard />
          <FrozenReviewsCard />
        </div>
      </div>
      {freezing && <FreezeDialog onClose={() => setFreezing(false)} />}
    </>
  );
}
