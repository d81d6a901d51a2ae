import type { ReactElement } from 'react';
import { Figure } from '@/components/ui/figure';
import { Pnl } from '@/components/ui/pnl';
import { Reloading } from '@/components/ui/states';
import { useRead } from '@/lib/client/api/use-api';
import { useSession } from '@/lib/client/api/use-session';
import type { TradeFilters } from '@/lib/contracts/trade-list';
import { formatCount } from '@/lib/domain/wording/format';

/** The totals of every page. They are asked for apart, so that the first page does not wait for them. */
export function MatchingTotals({ filters }: { filters: TradeFilters }): ReactElement {
  const { timeZone } = useSession().desk;
  const query = useRead('GET /api/v1/trades/totals', { query: filters });
  return (
    <div className="flex flex-wrap items-end justify-between gap-x-8 gap-y-2 border-b border-line px-4 py-3">
      <Reloading query={query} className="min-w-0 [&>p]:p-0 [&>p]:py-2.5">
        {({ trades, unpriced, netPnl }) => (
          <dl aria-label="Totals" className="flex flex-wrap gap-x-8 gap-y-2">
            <Figure label="Trades">{formatCount(trades)}</Figure>
            {Object.entries(netPnl).map(([currency, amount]) => (
              <Figure key={currency} label={`Net P&L, ${currency}`}>
                <Pnl amount={amount} />
              </Figure>
            ))}
            {unpriced > 0 && <Figure label="With no amount">{formatCount(unpriced)}</Figure>}
          </dl>
        )}
      </Reloading>
      <p className="max-w-xl text-[13px] text-muted">
        {!filters.stage && <span className="font-medium text-ink">Live, paper and backtest together. </span>}
        This counts trades, not positions: one closed in three parts is three rows here, and one win or loss on the
        leaderboard. Times are in {timeZone}.
      </p>
    </div>
  );
}
