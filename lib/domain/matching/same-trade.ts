import { MINUTE_MS } from '../time/calendar';
import type { TradeFacts } from '../ledger/trade';

/** One id, though a file may have padded it with zeros, written it as a decimal or left out its account. */
export function isSameId(x: string, y: string): boolean {
  const [first = '', second = ''] = [x, y].map((id) => id.toUpperCase().replace(/(?<=^|:)0+(?=\d)|\.0+$/g, ''));
  return first === second || first.endsWith(`:${second}`) || second.endsWith(`:${first}`);
}

/** The close time as its file wrote it, or null if the file named its zone. */
export function writtenClock({ closedAt, assumedOffset }: TradeFacts): number | null {
  return typeof assumedOffset === 'number' ? closedAt + assumedOffset * 1000 : null;
}

/** A spreadsheet drops fractions of a second when it saves, and often the seconds too. */
function sameTime(x: number | null, y: number | null, unit: number): boolean {
  return x !== null && y !== null && Math.floor(x / unit) === Math.floor(y / unit);
}

/** One time on the minute may be chance. Two are taken to have lost their seconds, even if written with zeros. */
function isOnMinutes({ openedAt, closedAt }: TradeFacts): boolean {
  return openedAt !== null && openedAt % MINUTE_MS === 0 && closedAt % MINUTE_MS === 0;
}

function unitOf(known: TradeFacts, facts: TradeFacts): number {
  if (facts.withoutSeconds || known.withoutSeconds || (isOnMinutes(known) && facts.openedAt !== null)) return MINUTE_MS;
  return facts.closedAt % 1000 === 0 || known.closedAt % 1000 === 0 ? 1000 : 1;
}

/** The same clock reading: the same row again, whichever zone was chosen each time. */
export function sameClock(known: TradeFacts, facts: TradeFacts): boolean {
  return sameTime(writtenClock(known), writtenClock(facts), unitOf(known, facts));
}

export function sameInstant(known: TradeFacts, facts: TradeFacts): boolean {
  return sameTime(known.closedAt, facts.closedAt, unitOf(known, facts));
}

function agree(x: string | null, y: string | null): boolean {
  return x === y || x === null || y === null || x.toUpperCase() === y.toUpperCase();
}

export function sameValues(known: TradeFacts, facts: TradeFacts): boolean {
  return (
    known.pnl === facts.pnl && known.outcome === facts.outcome && sameLabels(known, facts) && heldAsLong(known, facts)
  );
}

/** No symbol, side, account or id that both give and that differs. */
export function sameLabels(known: TradeFacts, facts: TradeFacts): boolean {
  if (!agree(known.symbol, facts.symbol) || !agree(known.side, facts.side)) return false;
  if (known.account && facts.account && !isSameId(known.account, facts.account)) return false;
  const [knownId, id] = [known.externalId, facts.externalId];
  return knownId === id || knownId === null || id === null || isSameId(knownId, id);
}

/** Stands for the same open time: no choice of zone alters it, except by a change of the clocks in between. */
export function heldAsLong(known: TradeFacts, facts: TradeFacts): boolean {
  if (known.openedAt === null || facts.openedAt === null) return true;
  const gap = Math.abs(known.closedAt - known.openedAt - (facts.closedAt - facts.openedAt));
  return (
    gap < MINUTE_MS ||
    (known.assumedOffset !== facts.assumedOffset && gap <= 120 * MINUTE_MS && gap % (30 * MINUTE_MS) === 0)
  );
}
