import { calendarOf, DAY_MS, dayToIso, HOUR_MS, weekdayOf, type Day } from '../time/calendar';

const SENT_AT_HOUR = 7;

export type Rhythm = 'daily' | 'weekly';

/** One day's or one week's digest. */
export interface Edition {
  /** From its dates alone, so that no change of clock or time zone gives a period a second name. */
  id: string;
  days: { from: string; to: string };
  dueAt: number;
}

export function daysEnding(last: Day, count: number): Edition['days'] {
  return { from: dayToIso(last - count + 1), to: dayToIso(last) };
}

/** The last to have fallen due: yesterday's each morning, and last week's on Monday morning. */
export function latestEdition(rhythm: Rhythm, now: number, timeZone: string): Edition {
  const calendar = calendarOf(timeZone);
  const morningOf = (day: Day): number => calendar.instantOf(day * DAY_MS + SENT_AT_HOUR * HOUR_MS);
  const today = calendar.dayOf(now);
  const lastMorning = now >= morningOf(today) ? today : today - 1;
  const sentOn = rhythm === 'daily' ? lastMorning : lastMorning - weekdayOf(lastMorning);
  const days = daysEnding(sentOn - 1, rhythm === 'daily' ? 1 : 7);
  return { id: `${rhythm}-${days.to}`, days, dueAt: morningOf(sentOn) };
}
