import type { DirectionTable } from '../../stats/comovement';
import { dayToIso, weekdayOf, type Day } from '../time/calendar';
import { DeskError } from '../errors';
import { formatCount, plural } from '../wording/format';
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
  unpairedDays: number;
  firstDate: string;
  lastDate: string;
}

/** From the Thursday before Easter to the Tuesday after. Across a longer gap, a change is not one day's move. */
const LONGEST_CLOSURE_DAYS = 5;
const LONG_WEEKEND_DAYS = 4;

/** Why these dates are not daily, or undefined if they are. It follows the series' name. */
export function whyNotDaily(days: readonly Day[]): string | undefined {
  const gaps = days.slice(1).map((day, index) => day - (days[index] as Day));
  const usual = gaps.sort((x, y) => x - y)[(gaps.length - 1) >> 1] ?? 0;
  return gaps.length > 1 && usual > LONG_WEEKEND_DAYS
    ? `has a price about every ${usual} days, and co-movement needs one for every trading day. Get its daily prices.`
    : undefined;
}

function isWeekday(day: Day): boolean {
  return weekdayOf(day) < 5;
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

function movesOn(calendar: readonly Day[], { kind, values }: DailySeries, longestGap: number): (number | undefined)[] {
  return calendar.map((day, index) => {
    if (kind === 'pnl') return values.get(day);
    const before = calendar[index - 1];
    return before === undefined || day - before > longestGap
      ? undefined
      : (values.get(day) as number) - (values.get(before) as number);
  });
}

function spanOf({ values }: DailySeries): [first: Day, last: Day] {
  const days = [...values.keys()];
  return [days[0] as Day, days.at(-1) as Day];
}

function spanInWords(series: DailySeries): string {
  const [first, last] = spanOf(series).map((day) => formatDate(dayToIso(day)));
  return `${series.name} runs from ${first} to ${last}`;
}

function whyNoPairs(a: DailySeries, b: DailySeries, period: Period, lag: 0 | 1): string {
  const where = period.from || period.to ? ' in this date range' : '';
  const [[firstOfA, lastOfA], [firstOfB, lastOfB], { first, last }] = [spanOf(a), spanOf(b), daysOf(period)];
  const overlap = Math.min(lastOfA, lastOfB, last) - Math.max(firstOfA, firstOfB, first);
  if (overlap > 0 && a.kind === 'pnl' && b.kind === 'pnl') {
    const when = lag ? `on the day after ${b.name} did` : `on the same day as ${b.name}`;
    return `${a.name} never closed a trade ${when}${where}, so there are no days to compare.`;
  }
  return `The two series do not overlap${where} for long enough to compare a move: ${spanInWords(a)}, and ${spanInWords(b)}.`;
}

/** Prices that miss most of a strategy's days would give an answer about some other, shorter record. */
function requireCover(strategy: DailySeries, prices: DailySeries, traded: readonly Day[], paired: number): void {
  // A strategy may trade at weekends, when a market has no price to give.
  const wanted = traded.filter((day) => isWeekday(day) || prices.values.has(day)).length;
  if (paired >= wanted / 2) return;
  throw new DeskError(
    'invalid',
    `${spanInWords(prices)}, and has a day's move for only ${formatCount(paired)} of the ${plural(wanted, 'day')} on which ${strategy.name} traded. That is too few for an answer: get daily prices for the rest, or choose dates that they cover.`,
  );
}

/** With a lag, B's move on one day is paired with A's on the next. Neither series may be empty. */
export function pairUp(a: DailySeries, b: DailySeries, period: Period, lag: 0 | 1): Pairing {
  for (const { name, kind, values } of [a, b]) {
    const problem = kind === 'price' && whyNotDaily([...values.keys()]);
    if (problem) throw new DeskError('invalid', `${name} ${problem}`);
  }
  const { first, last } = daysOf(period);
  const isInRange = (day: Day): boolean => day >= first && day <= last;
  // Moves are taken before the range is applied, so that its first day has one.
  const calendar = calendarFor([a, b]);
  // Two prices' changes cover the same gap, however long, but a day's P&L does not.
  const longestGap = a.kind === b.kind ? Infinity : LONGEST_CLOSURE_DAYS;
  const [movesOfA, movesOfB] = [movesOn(calendar, a, longestGap), movesOn(calendar, b, longestGap)];
  const table = { upUp: 0, upDown: 0, downUp: 0, downDown: 0, flatDays: 0 };
  const paired: Day[] = [];
  for (const [index, day] of calendar.entries()) {
    const [moveOfA, moveOfB] = [movesOfA[index], movesOfB[index - lag]];
    if (moveOfA === undefined || moveOfB === undefined || !isInRange(day)) continue;
    paired.push(day);
    if (moveOfA === 0 || moveOfB === 0) table.flatDays++;
    else table[`${moveOfA > 0 ? 'up' : 'down'}${moveOfB > 0 ? 'Up' : 'Down'}`]++;
  }
  if (paired.length === 0) throw new DeskError('invalid', whyNoPairs(a, b, period, lag));

  // A market's days without a trade are no loss, but a strategy's days without a price are.
  const [strategy, prices] = a.kind === 'pnl' ? [a, b] : [b, a];
  const counted = a.kind === b.kind ? [a, b] : [strategy];
  const days = [...new Set(counted.flatMap(({ values }) => [...values.keys()]))].filter(isInRange);
  if (a.kind !== b.kind) requireCover(strategy, prices, days, paired.length);
  return {
    commonDates: days.filter((day) => a.values.has(day) && b.values.has(day)).length,
    unpairedDays: Math.max(0, days.length - paired.length),
    ...table,
    firstDate: dayToIso(paired[0] as Day),
    lastDate: dayToIso(paired.at(-1) as Day),
  };
}
