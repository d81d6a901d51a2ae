import { dayToIso, isoToDay, weekdayOf, type Day } from '../time/calendar';
import type { DaySpan } from '../time/period';

export type ToDate = 'day' | 'week' | 'month' | 'year';

/** The day, week, month and year so far. */
export function spansUpTo(today: Day): Record<ToDate, DaySpan> {
  const date = dayToIso(today);
  const since = (first: Day): DaySpan => ({ first, last: today });
  return {
    day: since(today),
    week: since(today - weekdayOf(today)),
    month: since(isoToDay(`${date.slice(0, 7)}-01`)),
    year: since(isoToDay(`${date.slice(0, 4)}-01-01`)),
  };
}
