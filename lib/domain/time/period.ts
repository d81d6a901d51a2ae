import { bisect } from '../../stats/search';
import { calendarOf, DAY_MS, isoToDay, type Day } from './calendar';

/** ISO dates in the desk's time zone, both included. Either end may be open. */
export interface Period {
  from?: string;
  to?: string;
}

export function isAllTime({ from, to }: Period): boolean {
  return from === undefined && to === undefined;
}

/** Both included. */
export interface DaySpan {
  first: Day;
  last: Day;
}

export function daysOf({ from, to }: Period): DaySpan {
  return { first: from ? isoToDay(from) : -Infinity, last: to ? isoToDay(to) : Infinity };
}

export function within<T extends { day: Day }>(period: Period, days: readonly T[]): T[] {
  const { first, last } = daysOf(period);
  return days.filter(({ day }) => day >= first && day <= last);
}

/** The period as instants: from its first midnight until the one after its last day. */
export function spanOf(period: Period, timeZone: string): { from: number; until: number } {
  const { first, last } = daysOf(period);
  const startOf = (day: Day): number => calendarOf(timeZone).instantOf(day * DAY_MS);
  return { from: period.from ? startOf(first) : 0, until: period.to ? startOf(last + 1) : Number.MAX_SAFE_INTEGER };
}

/** Where they share no day, its first day is after its last. */
export function overlapOf(x: DaySpan, y: DaySpan): DaySpan {
  return { first: Math.max(x.first, y.first), last: Math.min(x.last, y.last) };
}

/** Where a span starts and ends in a list of days, oldest first. */
export function placesOf(span: DaySpan, length: number, dayAt: (place: number) => Day): [start: number, end: number] {
  const countBefore = (day: Day): number => bisect((place) => dayAt(place) >= day, -1, length);
  return [countBefore(span.first), countBefore(span.last + 1)];
}
