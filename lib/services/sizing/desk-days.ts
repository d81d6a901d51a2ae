import type { DayIndex } from '../../domain/tallies/day-index';
import type { Day } from '../../domain/time/calendar';
import { mapInTurns } from '../../domain/turns';

const MAX_DESK_DAYS = 1000;
const DAYS_A_YEAR = 365.25;
/** In median gaps between desk days. */
const LONGEST_PAUSE = 7;

/** The latest days on which any of these records has a gain or a loss, oldest first. */
export async function deskDaysOf(records: readonly (DayIndex | undefined)[]): Promise<Day[]> {
  const days = new Set<Day>();
  await mapInTurns(records, (record) => {
    if (!record) return;
    for (let at = record.dates.length - 1, taken = 0; at >= 0 && taken < MAX_DESK_DAYS; at--) {
      if (record.pnl[at] === 0) continue;
      days.add(record.dates[at] as Day);
      taken++;
    }
  });
  return [...Int32Array.from(days).sort().slice(-MAX_DESK_DAYS)];
}

/** At the pace of the latest year's. Long pauses are cut short, or one old trade would lower every yearly ratio. */
export function deskDaysAYear(days: readonly Day[]): number {
  const recent = days.filter((day) => (days.at(-1) as Day) - day < DAYS_A_YEAR);
  const gaps = recent.map((day, at) => day - (recent[at - 1] ?? day - 1)).sort((x, y) => x - y);
  const longest = LONGEST_PAUSE * (gaps[Math.floor(gaps.length / 2)] ?? 0);
  const span = gaps.reduce((sum, gap) => sum + Math.min(gap, longest), 0);
  return span > 0 ? (DAYS_A_YEAR * gaps.length) / span : 0;
}

/** Writes a record's P&L on each desk day, at that day's rate. */
export function spreadOver(days: readonly Day[], record: DayIndex, rates: readonly number[], into: Float64Array): void {
  let at = record.dates.length - 1;
  for (let place = days.length - 1; place >= 0 && at >= 0; place--) {
    const day = days[place] as Day;
    while (at > 0 && (record.dates[at] as Day) > day) at--;
    if (record.dates[at] === day) into[place] = (record.pnl[at] as number) * (rates[place] as number);
  }
}
