import { DAY_MS } from '../time/calendar';
import { absolute, lastPlaceOf, WHOLE, type Money } from '../money/money';
import type { TradeFacts } from '../ledger/trade';
import { writtenClock } from './same-trade';

// A spreadsheet saves cells as it shows them, so one trade can come in two files that do not quite agree.

/** A net P&L may be the sum of gross P&L, commission and swap, each of which was rounded by itself. */
const MOST_PARTS = 3n;

/** How many rounded figures may have gone into a row's P&L. Each can be out by half of its last decimal place. */
export function roundedParts(row: TradeFacts): bigint {
  return row.fees === null ? 1n : MOST_PARTS;
}

function isWithinRounding(gap: Money, place: Money, parts: bigint): boolean {
  return 2n * absolute(gap) <= parts * place;
}

/** Every amount that ends at the given decimal place and could be this amount rounded. */
export function roundingsOf(amount: Money, place: Money, parts: bigint): Money[] {
  const roundings = [];
  const [cut, reach] = [amount - (amount % place), ((parts + 1n) / 2n) * place];
  for (let rounded = cut - reach; rounded <= cut + reach; rounded += place) {
    if (isWithinRounding(amount - rounded, place, parts) && lastPlaceOf(rounded) === place) roundings.push(rounded);
  }
  return roundings;
}

/** The same result, or amounts of which one could be the other rounded. */
export function nearResult(known: TradeFacts, row: TradeFacts): boolean {
  if (known.pnl === null || row.pnl === null) return known.outcome === row.outcome;
  const [gap, parts] = [known.pnl - row.pnl, roundedParts(row)];
  if (!isWithinRounding(gap, WHOLE, parts)) return false;
  const [x, y] = [lastPlaceOf(known.pnl), lastPlaceOf(row.pnl)];
  return x === y ? gap === 0n : isWithinRounding(gap, x > y ? x : y, parts);
}

export function closesAtMidnight(trade: TradeFacts): boolean {
  return (writtenClock(trade) ?? trade.closedAt) % DAY_MS === 0;
}

/**
 * Whether a trade was given only a date, which is read as midnight. If the trades before and after it have times of
 * day, it is taken to have really closed at midnight.
 */
export function lacksTimeOfDay(trade: TradeFacts, before?: TradeFacts, after?: TradeFacts): boolean {
  if (!closesAtMidnight(trade)) return false;
  const neighbours = [before, after].filter((neighbour) => neighbour !== undefined);
  return neighbours.length === 0 || neighbours.some(closesAtMidnight);
}
