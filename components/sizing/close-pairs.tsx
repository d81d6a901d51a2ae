import type { ReactElement } from 'react';
import { StrategyLink } from '@/components/ui/strategy-link';
import type { Sizing } from '@/lib/contracts/sizing';
import { formatRatio } from '@/lib/domain/sizing/size-words';
import { MAX_PAIRED_STRATEGIES, PAIRED_FROM } from '@/lib/stats/sizing/pairs';
import { FoldedList } from '@/components/ui/folded-list';

interface ClosePairsProps {
  pairs: Sizing['pairs'];
  /** How many of the desk's strategies have days to compare. */
  compared: number;
}

export function ClosePairs({ pairs, compared }: ClosePairsProps): ReactElement {
  const among = compared > MAX_PAIRED_STRATEGIES ? `, among the ${MAX_PAIRED_STRATEGIES} with the most risk` : '';
  return (
    <div className="border-t border-line">
      <div className="px-4 py-3">
        <h3 className="font-medium">Which move together</h3>
        <p className="text-[13px] text-muted">
          {pairs.length > 0
            ? `The closest pairs${among}, by shrunk correlation: 1 is the same bet twice, and -1 a perfect hedge.`
            : `No pair moves closely${among}: none has a shrunk correlation of ${PAIRED_FROM} or more, either way.`}
        </p>
      </div>
      <FoldedList label="Pairs that move together" atFirst={5}>
        {pairs.map(({ first, second, correlation }) => (
          <li key={`${first.id} ${second.id}`} className="flex justify-between gap-4 border-t border-line px-4 py-2">
            <span className="min-w-0">
              <StrategyLink {...first} stage="live" /> moves {correlation > 0 ? 'with' : 'against'}{' '}
              <StrategyLink {...second} stage="live" />
            </span>
            <span className="tabular-nums">{formatRatio(correlation)}</span>
          </li>
        ))}
      </FoldedList>
    </div>
  );
}
