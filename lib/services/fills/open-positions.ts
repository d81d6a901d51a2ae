import type { OpenPosition, OpenPositions } from '../../contracts/fills';
import { database } from '../../db/database';
import { openBooks, type Book } from '../../db/fills/books';
import { exactToDecimal, type Exact } from '../../domain/fills/fill';
import { divideHalfEven } from '../../domain/money/money';
import { dayToIso, timeToIso } from '../../domain/time/calendar';
import { requireStrategy } from '../strategies/strategy-view';

const PRICE_DIGITS = 10;

/** An average seldom ends, so it is cut to more digits than any price has. */
function shortened(price: Exact): string {
  const unit = 10n ** BigInt(Math.max(String(price).length - PRICE_DIGITS, 0));
  return exactToDecimal(divideHalfEven(price, unit) * unit);
}

/** None if the book is flat. */
export function openIn({ open, symbol, account, stage, lastFillAt, expiry }: Book): OpenPosition[] {
  if (!open) return [];
  return [
    {
      symbol,
      account,
      stage,
      side: open.isLong ? 'long' : 'short',
      quantity: exactToDecimal(open.position),
      averagePrice: open.averagePrice === null ? null : shortened(open.averagePrice),
      openedAt: timeToIso(open.openedAt),
      lastFillAt: timeToIso(lastFillAt ?? open.openedAt),
      expiry: expiry === null ? null : dayToIso(expiry),
    },
  ];
}

export function oldestFirst(x: OpenPosition, y: OpenPosition): number {
  return x.openedAt.localeCompare(y.openedAt) || x.symbol.localeCompare(y.symbol);
}

export async function listOpenPositions(strategyId: number): Promise<OpenPositions> {
  const db = database().read;
  await requireStrategy(db, strategyId);
  return { open: (await openBooks(db, [strategyId])).flatMap(openIn).sort(oldestFirst) };
}
