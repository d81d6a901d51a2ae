import { DAY_MS, weekdayOf, type Day } from '../time/calendar';
import type { Fill } from './fill';

const SATURDAY = 5;

/** The stretch from an account's last fill on record to a file's first. */
export interface Silence {
  from: number;
  until: number;
}

function dayOf({ at, assumedOffset = 0 }: Pick<Fill, 'at' | 'assumedOffset'>): Day {
  return Math.floor((at + 1000 * assumedOffset) / DAY_MS);
}

function longestPause(fills: readonly Fill[]): number {
  return fills.reduce((longest, { at }, index) => Math.max(longest, at - (fills[index - 1]?.at ?? at)), 0);
}

/** Whether a trading day lies between two days. Weekends count only for fills that include a Saturday. */
function skipsADay(after: Day, before: Day, fills: readonly Fill[]): boolean {
  const tradesAtWeekends = fills.some((fill) => weekdayOf(dayOf(fill)) === SATURDAY);
  for (let day = after + 1; day < before; day++) if (tradesAtWeekends || weekdayOf(day) < SATURDAY) return true;
  return false;
}

/**
 * Whether a file may be missing between a book's kept fills and the later ones given. Exports cover whole days, so the
 * next one starts on the next trading day. One that starts on the same day is suspect after an unusually long pause.
 */
export function seemsAfterGap(kept: readonly Fill[], given: readonly Fill[], { from, until }: Silence): boolean {
  const [last, first] = [kept.at(-1), given[0]];
  if (!last || !first || until <= from) return false;
  if (dayOf(last) === dayOf(first)) return first.at - last.at > Math.max(longestPause(kept), longestPause(given));
  return skipsADay(dayOf({ ...last, at: from }), dayOf({ ...first, at: until }), kept.concat(given));
}
