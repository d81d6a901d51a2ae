const DAY_MS = 86_400_000;
const DAYS_A_WEEK = 7;

export function dayOfDate(date: string): number {
  return Date.parse(date) / DAY_MS;
}

/** `2025-03` for any date in March 2025. */
export function monthOf(date: string): string {
  return date.slice(0, 7);
}

/** A month's dates in weeks from Monday to Sunday, with null for the days of the months either side. */
export function weeksOf(month: string): (string | null)[][] {
  const first = new Date(`${month}-01`);
  const monday = first.getTime() - ((first.getUTCDay() + 6) % DAYS_A_WEEK) * DAY_MS;
  const dateAt = (place: number): string | null => {
    const date = new Date(monday + place * DAY_MS).toISOString().slice(0, 10);
    return monthOf(date) === month ? date : null;
  };
  const weeks = Array.from({ length: 6 }, (_, week) =>
    Array.from({ length: DAYS_A_WEEK }, (_, weekday) => dateAt(week * DAYS_A_WEEK + weekday)),
  );
  return weeks.filter((week) => week.some(Boolean));
}
