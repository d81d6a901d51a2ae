import type { ReactElement } from 'react';
import { Card } from '@/components/ui/card';
import { FlagBadges } from '@/components/verdict/flag-badges';
import { VerdictBadge } from '@/components/verdict/verdict-badge';
import { useSession } from '@/lib/client/api/use-session';
import type { ReviewChanges } from '@/lib/contracts/reviews';
import { AWAITING_WORDS, explainAwaiting, explainReturn, isForVerdict } from '@/lib/domain/wording/concern-words';
import { ChangeRow } from './change-row';
import { FoldedList } from '@/components/ui/folded-list';
import { Reasons } from './reasons';

export function NeedsDecision({ changes: { needsDecision } }: { changes: ReviewChanges }): ReactElement {
  const { timeZone } = useSession().desk;
  const { title, order, none } = AWAITING_WORDS;
  const description =
    needsDecision.length > 0 ? `${order} Any decision clears one, even to keep its size, until it gets worse.` : none;
  return (
    <Card flush className="overflow-hidden" title={title} description={description}>
      <FoldedList label={title} atFirst={5}>
        {needsDecision.map((awaiting) => (
          <ChangeRow key={awaiting.strategy.id} strategy={awaiting.strategy}>
            <p className="flex flex-wrap gap-1">
              {isForVerdict(awaiting) && <VerdictBadge verdict={awaiting.verdict} basis={awaiting.basis} />}
              <FlagBadges flags={awaiting.flags} />
            </p>
            {awaiting.lostSinceDecision && <p className="text-[13px]">{explainReturn(awaiting)}</p>}
            <Reasons of={explainAwaiting(awaiting, timeZone)} />
          </ChangeRow>
        ))}
      </FoldedList>
    </Card>
  );
}
