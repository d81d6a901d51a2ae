import { dayToIso, DAY_MS, type Day } from '../time/calendar';
import type { DaySpan } from '../time/period';

export const TO_DATE = ['day', 'week', 'month', 'year'] as const;
export type ToDate = (typeof TO_DATE)[number];

/** From 0 for Monday to 6 for Sunday. */
export function weekdayOf(day: Day): number {
  // Day 0 was a Thursday.
  return (((day + 3) % 7) + 7) % 7;
}

/** The day, week, month and year so far. */
export function spansUpTo(today: Day): Record<ToDate, DaySpan> {
  const date = dayToIso(today);
  const since = (first: Day): DaySpan => ({ first, last: today });
  return {
    day: since(today),
    week: since(today - weekdayOf(today)),
    month: since(Date.parse(`${date.slice(0, 7)}-01`) / DAY_MS),
    year: since(Date.parse(`${date.slice(0, 4)}-01-01`) / DAY_MS),
  };
}
