import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import type { TradeView } from '@/lib/contracts/trades';
import { MOST_TRADES_AMENDED } from '@/lib/domain/ledger/housekeeping';
import { formatCount, plural } from '@/lib/domain/wording/format';
import type { TradeTicks } from './use-trade-ticks';

const ACTIONS = ['Tag', 'Move', 'Void'] as const;
export type BulkAction = (typeof ACTIONS)[number];

interface TickedTradesProps {
  ticks: TradeTicks;
  shown: readonly TradeView[];
  onAction: (action: BulkAction) => void;
}

export function TickedTrades({ ticks, shown, onAction }: TickedTradesProps): ReactElement | null {
  const count = ticks.trades.length;
  if (count === 0) return null;
  const elsewhere = count - shown.filter(ticks.has).length;
  return (
    <section
      aria-label="Ticked trades"
      className="sticky bottom-3 z-20 mx-2 mb-3 flex max-w-2xl flex-wrap items-center justify-end gap-2 rounded-lg border border-edge/50 bg-surface py-2 pr-2 pl-4 shadow-lg md:mx-auto print:hidden"
    >
      <p role="status" className="min-w-0 flex-1 max-sm:basis-full">
        <span className="font-medium">{plural(count, 'trade')} ticked</span>
        {count === MOST_TRADES_AMENDED && ', the most at once'}
        {elsewhere > 0 && <span className="text-muted"> · {formatCount(elsewhere)} not on this page</span>}
      </p>
      <Button tone="quiet" onClick={ticks.clear}>
        Clear
      </Button>
      {ACTIONS.map((action) => (
        <Button key={action} onClick={() => onAction(action)}>
          {action}
        </Button>
      ))}
    </section>
  );
}
