import type { DirectionTable } from '../../stats/comovement';
import { dayToIso, type Day } from '../time/calendar';
import { DeskError } from '../errors';
import { formatDate } from '../wording/format-time';
import { daysOf, type Period } from '../time/period';

export interface DailySeries {
  name: string;
  /** A price moves by its change from the day before. A day's P&L is a move already. */
  kind: 'price' | 'pnl';
  /** Oldest first. */
  values: ReadonlyMap<Day, number>;
}

interface Pairing extends DirectionTable {
  commonDates: number;
  flatDays: number;
  firstDate: string;
  lastDate: string;
}

function isWeekday(day: Day): boolean {
  // Day 0 was a Thursday.
  return (((day + 3) % 7) + 7) % 7 < 5;
}

/** The run of days over which "the day before" and "tomorrow" are meant. Prices are joined before changes are taken. */
function calendarFor(pair: readonly DailySeries[]): Day[] {
  const [prices, others] = pair.filter(({ kind }) => kind === 'price');
  if (prices) return [...prices.values.keys()].filter((day) => others?.values.has(day) ?? true);
  const traded = new Set(pair.flatMap(({ values }) => [...values.keys()]));
  const [first, last] = [Math.min(...traded), Math.max(...traded)];
  return Array.from({ length: last - first + 1 }, (_, index) => first + index).filter(
    (day) => traded.has(day) || isWeekday(day),
  );
}

function movesOn(calendar: readonly Day[], { kind, values }: DailySeries): (number | undefined)[] {
  const onCalendar = calendar.map((day) => values.get(day));
  return kind === 'pnl'
    ? onCalendar
    : onCalendar.map((price, index) => (index > 0 ? (price as number) - (onCalendar[index - 1] as number) : undefined));
}

function spanInWords({ name, values }: DailySeries): string {
  const days = [...values.keys()];
  return `${name} runs from ${formatDate(dayToIso(days[0] as Day))} to ${formatDate(dayToIso(days.at(-1) as Day))}`;
}

/** With a lag, B's move on one day is paired with A's on the next. Neither series may be empty. */
export function pairUp(a: DailySeries, b: DailySeries, period: Period, lag: 0 | 1): Pairing {
  const { first, last } = daysOf(period);
  const calendar = calendarFor([a, b]).filter((day) => day >= first && day <= last);
  const [movesOfA, movesOfB] = [movesOn(calendar, a), movesOn(calendar, b)];
  const table = { upUp: 0, upDown: 0, downUp: 0, downDown: 0, flatDays: 0 };
  const paired: Day[] = [];
  for (const [index, day] of calendar.entries()) {
    const [moveOfA, moveOfB] = [movesOfA[index], movesOfB[index - lag]];
    if (moveOfA === undefined || moveOfB === undefined) continue;
    paired.push(day);
    if (moveOfA === 0 || moveOfB === 0) table.flatDays++;
    else table[`${moveOfA > 0 ? 'up' : 'down'}${moveOfB > 0 ? 'Up' : 'Down'}`]++;
  }
  if (paired.length === 0) {
    const where = period.from || period.to ? ' in this date range' : '';
    throw new DeskError(
      'invalid',
      `The two series do not overlap${where} for long enough to compare a move: ${spanInWords(a)}, and ${spanInWords(b)}.`,
    );
  }
  const commonDates = calendar.filter((day) => a.values.has(day) && b.values.has(day)).length;
  return { commonDates, ...table, firstDate: dayToIso(paired[0] as Day), lastDate: dayToIso(paired.at(-1) as Day) };
}
