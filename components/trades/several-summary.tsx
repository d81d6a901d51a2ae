import type { ReactElement } from 'react';
import { Pnl } from '@/components/ui/pnl';
import type { TradeView } from '@/lib/contracts/trades';
import { parseDecimal, toDecimal, type Money } from '@/lib/domain/money/money';
import { formatCount, plural } from '@/lib/domain/wording/format';
import { TradeSummary } from './trade-summary';

const MOST_LISTED = 5;

function netByCurrency(trades: readonly TradeView[]): [string, Money][] {
  const totals = new Map<string, Money>();
  for (const { pnl, currency } of trades)
    if (pnl !== null) totals.set(currency, (totals.get(currency) ?? 0n) + (parseDecimal(pnl) ?? 0n));
  return [...totals];
}

/** Ticked rows may be off screen, so a dialog shows what it is about to change. */
export function SeveralSummary({ trades }: { trades: readonly TradeView[] }): ReactElement {
  const unpriced = trades.filter(({ pnl }) => pnl === null).length;
  return (
    <section aria-label="What is ticked" className="rounded-md border border-line px-3 py-2">
      <p className="font-medium">
        {plural(trades.length, 'trade')}
        {netByCurrency(trades).map(([currency, net], place) => (
          <span key={currency}>
            {place === 0 ? ', with a net P&L of ' : ' and '}
            <Pnl amount={toDecimal(net)} currency={currency} />
          </span>
        ))}
        {unpriced > 0 && ` (${formatCount(unpriced)} with no amount)`}
      </p>
      <ul className="mt-1 text-[13px]">
        {trades.slice(0, MOST_LISTED).map((trade) => (
          <li key={trade.id}>
            <TradeSummary trade={trade} />
          </li>
        ))}
        {trades.length > MOST_LISTED && (
          <li className="text-muted">and {formatCount(trades.length - MOST_LISTED)} more</li>
        )}
      </ul>
    </section>
  );
}
