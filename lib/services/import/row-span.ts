import type { Span } from '../../db/ledger/entry-pages';
import { DAY_MS } from '../../domain/time/calendar';
import type { FileRow } from './file-records';

/** More than any two time zones differ. */
const ZONE_MARGIN_MS = 2 * DAY_MS;

export function firstAndLastClose(rows: readonly FileRow[]): [first: number, last: number] {
  let [first, last] = [Infinity, -Infinity];
  for (const { facts } of rows) {
    first = Math.min(first, facts.closedAt);
    last = Math.max(last, facts.closedAt);
  }
  return [first, last];
}

export function widened(first: number, last: number): Span {
  return { from: first - ZONE_MARGIN_MS, until: last + ZONE_MARGIN_MS };
}

/** Where these rows may be stored, whatever zone they were read in. */
export function spanAround(rows: readonly FileRow[]): Span {
  return widened(...firstAndLastClose(rows));
}
