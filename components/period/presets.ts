import type { Period } from '@/lib/client/addresses/period-params';

/** Months and days may overflow in either direction: day 0 is the last of the month before. */
function dayOf(year: number, month: number, day: number): string {
  return new Date(Date.UTC(year, month - 1, day)).toISOString().slice(0, 10);
}

/** Those that run up to today are left open, so that a screen left on overnight still takes in new trades. */
export function presetsOn(today: string): Record<string, Period> {
  const date = new Date(today);
  const [year, month, day] = [date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDate()];
  const since = (from: string): Period => ({ from, to: null });
  const dayAYearAgo = month === 2 ? Math.min(day, 28) : day;
  return {
    'All time': { from: null, to: null },
    'Last 30 days': since(dayOf(year, month, day - 29)),
    'Last 90 days': since(dayOf(year, month, day - 89)),
    'This month': since(dayOf(year, month, 1)),
    'Last month': { from: dayOf(year, month - 1, 1), to: dayOf(year, month, 0) },
    'This year': since(dayOf(year, 1, 1)),
    'Last 12 months': since(dayOf(year - 1, month, dayAYearAgo + 1)),
    'Last year': { from: dayOf(year - 1, 1, 1), to: dayOf(year - 1, 12, 31) },
  };
}
