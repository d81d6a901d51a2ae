import type { TradeFilters, TradeTotals } from '../../contracts/trade-list';
import { database } from '../../db/database';
import { sumsOfMatching, type TradeSums } from '../../db/ledger/finding/sums';
import { DeskError } from '../../domain/errors';
import { toDecimals, type Money } from '../../domain/money/money';
import { planSearch, takesWholeDays, type Searched } from './plan-search';

async function* sumsOfTallies(searched: readonly Searched[]): AsyncGenerator<TradeSums[]> {
  for (const { strategyId, stage, records, tally, spans } of searched) {
    const { firstDay, lastDay } = tally.history;
    const isWhole = spans.some(({ first, last }) => first <= firstDay && lastDay <= last);
    const days = isWhole ? undefined : await records.loadDays(stage);
    const sums = days ? spans.map((span) => days.select(span).sums) : [tally];
    yield sums.map(({ trades, unpriced, netPnl }) => ({ strategyId, trades, unpriced, netPnl }));
  }
}

/** The totals of everything that matches, on every page. */
export async function totalTrades(filters: TradeFilters, signal?: AbortSignal): Promise<TradeTotals> {
  const plan = await planSearch(filters);
  const pieces = takesWholeDays(filters) ? sumsOfTallies(plan.searched) : sumsOfMatching(database().read, plan, signal);
  const counts = { trades: 0, unpriced: 0 };
  const amounts = new Map<string, Money>();
  for await (const piece of pieces) {
    for (const { strategyId, trades, unpriced, netPnl } of piece) {
      const currency = plan.state.strategies.get(strategyId)?.strategy.currency;
      if (currency === undefined) throw new DeskError('unavailable', 'A strategy was being merged. Try again.');
      counts.trades += trades;
      counts.unpriced += unpriced;
      if (trades > unpriced) amounts.set(currency, (amounts.get(currency) ?? 0n) + netPnl);
    }
  }
  const inOrder = [...amounts].sort(([x], [y]) => x.localeCompare(y));
  return { ...counts, netPnl: toDecimals(inOrder) };
}
