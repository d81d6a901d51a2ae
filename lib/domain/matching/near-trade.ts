import { DAY_MS } from '../time/calendar';
import { absolute, lastPlaceOf, WHOLE } from '../money/money';
import type { TradeFacts } from '../ledger/trade';
import { writtenClock } from './same-trade';

// A spreadsheet saves cells as it shows them, so one trade can come in two files that do not quite agree.

/** Gross P&L, commission and swap, each rounded by itself. */
const MOST_PARTS = 3n;

/** The same result, or amounts of which one could be the other rounded. */
export function nearResult(known: TradeFacts, row: TradeFacts): boolean {
  if (known.pnl === null || row.pnl === null) return known.outcome === row.outcome;
  const parts = row.fees === null ? 1n : MOST_PARTS;
  const twiceGap = 2n * absolute(known.pnl - row.pnl);
  if (twiceGap > parts * WHOLE) return false;
  const [x, y] = [lastPlaceOf(known.pnl), lastPlaceOf(row.pnl)];
  return x === y ? twiceGap === 0n : twiceGap <= parts * (x > y ? x : y);
}

export function closesAtMidnight(trade: TradeFacts): boolean {
  return (writtenClock(trade) ?? trade.closedAt) % DAY_MS === 0;
}

/** A date alone is read as midnight. Among trades with times, one at midnight really closed then. */
export function lacksTimeOfDay(trade: TradeFacts, before?: TradeFacts, after?: TradeFacts): boolean {
  if (!closesAtMidnight(trade)) return false;
  const neighbours = [before, after].filter((neighbour) => neighbour !== undefined);
  return neighbours.length === 0 || neighbours.some(closesAtMidnight);
}
