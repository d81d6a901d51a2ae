import { formatDate } from '@/lib/domain/wording/format-time';
import { fittedAxis, type Span, type TickedAxis } from './axis';

const DAY_MS = 86_400_000;
const MOST_TICKS = 6;
const MONTH_STEPS = [1, 2, 3, 6, 12, 24, 60, 120];

function dateAt(day: number): string {
  return formatDate(new Date(day * DAY_MS).toISOString());
}

function monthOf(day: number): number {
  const date = new Date(day * DAY_MS);
  return 12 * date.getUTCFullYear() + date.getUTCMonth();
}

/** For days since 1970, which may have a fraction. A long span is marked at the starts of months. */
export function dateAxis([first, last]: Span): TickedAxis {
  const span: Span = [Math.floor(first), Math.max(last, Math.floor(first) + 1)];
  const [start, months] = [monthOf(first) + 1, monthOf(last) - monthOf(first)];
  if (months < 3) return { ...fittedAxis(span, { decimals: false }), tickFormatter: dateAt };
  const step = MONTH_STEPS.find((each) => months / each <= MOST_TICKS) ?? 120;
  const ticks = Array.from({ length: months }, (_, index) => start + index)
    .filter((month) => month % step === 0)
    .map((month) => Date.UTC(Math.floor(month / 12), month % 12) / DAY_MS);
  return { domain: span, ticks, tickFormatter: (day) => dateAt(day).replace(/^1 /, '') };
}

/** A clock reading such as `2025-03-03T14:30:00`, on that axis. */
export function placeOfClock(clock: string): number {
  return Date.parse(`${clock}Z`) / DAY_MS;
}
