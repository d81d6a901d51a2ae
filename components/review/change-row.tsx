import type { ReactElement, ReactNode } from 'react';
import { DecisionMenu } from '@/components/decisions/decision-menu';
import { StatusBadge } from '@/components/ui/badge';
import { Shift } from '@/components/ui/change';
import { Time } from '@/components/ui/time';
import type { StrategyView } from '@/lib/contracts/strategies';
import { formatProbability } from '@/lib/domain/wording/format';
import { StrategyName } from './strategy-name';

interface ChangeRowProps {
  /** A ledger event knows only the name until the desk's strategies have loaded. Null is the desk itself. */
  strategy: StrategyView | (Pick<StrategyView, 'id' | 'name'> & { removed?: boolean }) | null;
  /** False for news that calls for no decision. */
  decidable?: boolean;
  children: ReactNode;
}

/** One piece of news about a strategy, with the means to act on it. */
export function ChangeRow({ strategy, decidable = true, children }: ChangeRowProps): ReactElement {
  const known = strategy && 'status' in strategy ? strategy : null;
  return (
    <li className="grid grid-cols-[1fr_auto] items-start gap-x-4 gap-y-1 border-t border-line px-4 py-2.5 sm:grid-cols-[8rem_1fr_auto] xl:grid-cols-[11rem_1fr_auto]">
      <p className="py-1 font-medium">
        {strategy ? <StrategyName {...strategy} /> : 'The desk'} {known && <StatusBadge status={known.status} />}
      </p>
      <div className="flex min-w-0 flex-col gap-1 tabular-nums wrap-anywhere max-sm:order-last max-sm:col-span-2 sm:py-1">
        {children}
      </div>
      {known && decidable && <DecisionMenu strategy={known} />}
    </li>
  );
}

export function Byline({ author, at, detail }: { author: string; at: string; detail: string | null }): ReactElement {
  return (
    <p className="text-[13px] text-muted">
      {author} · <Time at={at} />
      {detail && <span className="text-ink"> · {detail}</span>}
    </p>
  );
}

export function EdgeShift({ from, to }: { from: number; to: number }): ReactElement {
  return (
    <span className="whitespace-nowrap">
      <span className="text-muted">P(edge)</span> <Shift from={formatProbability(from)} to={formatProbability(to)} />
    </span>
  );
}
