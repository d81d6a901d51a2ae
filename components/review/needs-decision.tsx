import type { ReactElement } from 'react';
import { Card } from '@/components/ui/card';
import { FlagBadges } from '@/components/verdict/flag-badges';
import { VerdictBadge } from '@/components/verdict/verdict-badge';
import type { ReviewChanges } from '@/lib/contracts/reviews';
import { needsAttention } from '@/lib/domain/judging/flags';
import { formatAmount, roundTotal } from '@/lib/domain/wording/format';
import { ChangeRow } from './change-row';
import { FlagReasons } from './flag-reasons';
import { FoldedList } from './folded-list';

const TITLE = 'Needs a decision';

export function NeedsDecision({ changes: { needsDecision } }: { changes: ReviewChanges }): ReactElement {
  const description =
    needsDecision.length > 0
      ? 'The most money at stake first. Any decision clears one, even to keep its size, until it gets worse.'
      : 'No strategy is waiting for one.';
  return (
    <Card flush className="overflow-hidden" title={TITLE} description={description}>
      <FoldedList label={TITLE} atFirst={5}>
        {needsDecision.map(({ verdict, basis, why, atStake, lostSinceDecision, ...flagged }) => {
          const inWords = (amount: string): string =>
            `${formatAmount(roundTotal(amount))} ${flagged.strategy.currency}`;
          const isStakeUnsaid = atStake !== '0' && !flagged.causes.some(({ amount }) => amount === atStake);
          const isForVerdict = needsAttention(flagged.strategy.status, verdict, []);
          return (
            <ChangeRow key={flagged.strategy.id} strategy={flagged.strategy}>
              <p className="flex flex-wrap gap-1">
                {isForVerdict && <VerdictBadge verdict={verdict} basis={basis} />}
                <FlagBadges flags={flagged.flags} />
              </p>
              {lostSinceDecision && (
                <p className="text-[13px]">
                  It has lost a further {inWords(lostSinceDecision)} since the last decision.
                </p>
              )}
              <FlagReasons {...flagged} />
              {isStakeUnsaid && <p className="text-[13px] text-muted">It is {inWords(atStake)} below its peak.</p>}
              {isForVerdict && <p className="text-[13px] text-muted">{why}</p>}
            </ChangeRow>
          );
        })}
      </FoldedList>
    </Card>
  );
}
