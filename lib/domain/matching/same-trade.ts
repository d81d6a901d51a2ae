import { MINUTE_MS } from '../time/calendar';
import type { TradeFacts } from '../ledger/trade';
import type { Money } from '../money/money';

/** How far a change of the clocks, such as to summer time, can lengthen or shorten a trade. */
export const CLOCK_CHANGES = [30, 60, 90, 120].map((minutes) => minutes * MINUTE_MS);

/** An id in capitals, without the leading zeros or the trailing `.0` that a file may have added. */
export function plainId(id: string): string {
  return id.toUpperCase().replace(/(?<=^|:)0+(?=\d)|\.0+$/g, '');
}

/** Whether two ids name the same thing. One may have its account in front, as in `account:ticket`, and the other not. */
export function isSameId(x: string, y: string): boolean {
  const [first, second] = [plainId(x), plainId(y)];
  return first === second || first.endsWith(`:${second}`) || second.endsWith(`:${first}`);
}

/** The close time as its file wrote it, or null if the file named its zone. */
export function writtenClock({ closedAt, assumedOffset }: TradeFacts): number | null {
  return typeof assumedOffset === 'number' ? closedAt + assumedOffset * 1000 : null;
}

/** Compares in whole units, since a spreadsheet drops fractions of a second when it saves, and often the seconds too. */
function sameTime(x: number | null, y: number | null, unit: number): boolean {
  return x !== null && y !== null && Math.floor(x / unit) === Math.floor(y / unit);
}

/** One time may fall on a whole minute by chance. If the open and the close both do, their seconds were likely lost. */
function isOnMinutes({ openedAt, closedAt }: TradeFacts): boolean {
  return openedAt !== null && openedAt % MINUTE_MS === 0 && closedAt % MINUTE_MS === 0;
}

/** True if either trade may have lost its seconds. */
export function comparesByMinute(known: TradeFacts, facts: TradeFacts): boolean {
  return Boolean(facts.withoutSeconds || known.withoutSeconds) || (isOnMinutes(known) && facts.openedAt !== null);
}

/** The finest unit, in milliseconds, that both close times can be trusted to have kept. */
function unitOf(known: TradeFacts, facts: TradeFacts): number {
  if (comparesByMinute(known, facts)) return MINUTE_MS;
  return facts.closedAt % 1000 === 0 || known.closedAt % 1000 === 0 ? 1000 : 1;
}

/** Compares close times as their files wrote them, which finds a row that was imported before under another zone. */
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

export function beforeFees({ pnl, fees }: TradeFacts): Money | null {
  return pnl !== null && fees ? pnl + fees : pnl;
}

/** True unless the symbol, side, account or id differs. A label that either trade lacks is not compared. */
export function sameLabels(known: TradeFacts, facts: TradeFacts): boolean {
  if (!agree(known.symbol, facts.symbol) || !agree(known.side, facts.side)) return false;
  if (known.account && facts.account && !isSameId(known.account, facts.account)) return false;
  const [knownId, id] = [known.externalId, facts.externalId];
  return knownId === id || knownId === null || id === null || isSameId(knownId, id);
}

/** Milliseconds from open to close, if the open is known. */
export function heldFor({ openedAt, closedAt }: TradeFacts): number | null {
  return openedAt === null ? null : closedAt - openedAt;
}

/**
 * Compares open times by how long each trade was held. That does not depend on the zone chosen for an import, unless
 * the clocks changed while the trade was open.
 */
export function heldAsLong(known: TradeFacts, facts: TradeFacts): boolean {
  const [knownHeld, held] = [heldFor(known), heldFor(facts)];
  if (knownHeld === null || held === null) return true;
  const gap = Math.abs(knownHeld - held);
  return gap < MINUTE_MS || (known.assumedOffset !== facts.assumedOffset && CLOCK_CHANGES.includes(gap));
}
