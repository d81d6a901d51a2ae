import type { TradeFacts } from '../../domain/trade';
import type { TradeRow } from '../../importers/trade-row';
import { isSameId } from '../../importers/values/ids';

export const MINUTE_MS = 60_000;

/** The close time as its file wrote it, or null if the file named its zone. */
export function writtenClock({ closedAt, assumedOffset }: TradeFacts): number | null {
  return typeof assumedOffset === 'number' ? closedAt + assumedOffset * 1000 : null;
}

/** A spreadsheet drops fractions of a second when it saves, and often the seconds too. */
function sameTime(x: number | null, y: number | null, unit: number): boolean {
  return x !== null && y !== null && Math.floor(x / unit) === Math.floor(y / unit);
}

/** One time on the minute may be chance. Two are taken as a file without seconds. */
function lacksSeconds({ openedAt, closedAt }: TradeFacts): boolean {
  return openedAt !== null && openedAt % MINUTE_MS === 0 && closedAt % MINUTE_MS === 0;
}

function unitOf(known: TradeFacts, { facts, hasSeconds }: TradeRow): number {
  if (!hasSeconds || (lacksSeconds(known) && facts.openedAt !== null)) return MINUTE_MS;
  return facts.closedAt % 1000 === 0 || known.closedAt % 1000 === 0 ? 1000 : 1;
}

/** The same clock reading: the same row again, whichever zone was chosen each time. */
export function sameClock(known: TradeFacts, row: TradeRow): boolean {
  return sameTime(writtenClock(known), writtenClock(row.facts), unitOf(known, row));
}

export function sameInstant(known: TradeFacts, row: TradeRow): boolean {
  return sameTime(known.closedAt, row.facts.closedAt, unitOf(known, row));
}

function agree(x: string | null, y: string | null): boolean {
  return x === y || x === null || y === null || x.toUpperCase() === y.toUpperCase();
}

/** The same result, and no detail that both give and that differs. */
export function sameValues(known: TradeFacts, { facts }: TradeRow): boolean {
  if (known.pnl !== facts.pnl || known.outcome !== facts.outcome) return false;
  if (!agree(known.symbol, facts.symbol) || !agree(known.side, facts.side)) return false;
  if (known.account && facts.account && !isSameId(known.account, facts.account)) return false;
  const [knownId, id] = [known.externalId, facts.externalId];
  if (knownId !== id && knownId !== null && id !== null && !isSameId(knownId, id)) return false;
  if (known.openedAt === null || facts.openedAt === null) return true;
  // Compared as time held, which no choice of zone alters except by a change of the clocks in between.
  const gap = Math.abs(known.closedAt - known.openedAt - (facts.closedAt - facts.openedAt));
  return (
    gap < MINUTE_MS ||
    (known.assumedOffset !== facts.assumedOffset && gap <= 120 * MINUTE_MS && gap % (30 * MINUTE_MS) === 0)
  );
}
