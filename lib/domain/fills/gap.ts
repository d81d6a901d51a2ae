import { DAY_MS } from '../time/calendar';
import type { Fill } from './fill';

const WEEK_MS = 7 * DAY_MS;

function dayOf({ at, assumedOffset = 0 }: Fill): number {
  return Math.floor((at + 1000 * assumedOffset) / DAY_MS);
}

function longestPause(fills: readonly Fill[]): number {
  return fills.reduce((longest, { at }, index) => Math.max(longest, at - (fills[index - 1]?.at ?? at)), 0);
}

/**
 * Whether a file seems to be missing between a book's kept fills and the later ones given. `silence` runs from the
 * account's last fill on record to the file's first. Exports cover whole days, so the next one starts on a later day
 * and, if it is weekly, within a week. Any other pause is suspect, unless the fills have one as long themselves.
 */
export function seemsAfterGap(kept: readonly Fill[], given: readonly Fill[], silence: number): boolean {
  const [last, first] = [kept.at(-1), given[0]];
  if (!last || !first || silence <= 0) return false;
  if (first.at - last.at <= Math.max(longestPause(kept), longestPause(given))) return false;
  return silence > WEEK_MS || dayOf(last) === dayOf(first);
}
