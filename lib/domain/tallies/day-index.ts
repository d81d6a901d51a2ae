import { addDayPnl, noDailyPnl, type DailyPnl } from '../../stats/profit';
import type { Day } from '../time/calendar';
import { addDay, noHistory, type History } from './history';
import { isInRange, toApproximate, type Money } from '../money/money';
import { placesOf, type DaySpan } from '../time/period';
import type { Selection } from './selection';
import { SWING_AMOUNTS } from './swing';
import { emptyTally, TALLY_AMOUNTS, TALLY_COUNTS, TALLY_SQUARES, type DayTally, type Tally } from './tally';

function columnsOf<Name extends string, Column>(
  names: readonly Name[],
  columnOf: (name: Name) => Column,
): Record<Name, Column> {
  return Object.fromEntries(names.map((name) => [name, columnOf(name)])) as Record<Name, Column>;
}

export function compact(amounts: Money[]): ArrayLike<Money> {
  return amounts.every(isInRange) ? new BigInt64Array(amounts) : amounts;
}

function runningCounts(days: readonly DayTally[], name: (typeof TALLY_COUNTS)[number]): ArrayLike<number> {
  const running = new Int32Array(days.length + 1);
  let sum = 0;
  days.forEach((day, index) => (running[index + 1] = sum += day[name]));
  return running;
}

function runningAmounts(days: readonly DayTally[], name: (typeof TALLY_AMOUNTS)[number]): ArrayLike<Money> {
  let sum = 0n;
  return compact([sum, ...days.map((day) => (sum += day[name]))]);
}

function countBetween(running: ArrayLike<number>, start: number, end: number): number {
  return (running[end] as number) - (running[start] as number);
}

function amountBetween(running: ArrayLike<Money>, start: number, end: number): Money {
  return (running[end] as Money) - (running[start] as Money);
}

function sumBetween(daily: Float64Array, start: number, end: number): number {
  let sum = 0;
  for (let at = start; at < end; at++) sum += daily[at] as number;
  return sum;
}

/**
 * A record's days, with running sums so that any period's totals take two look-ups. They are kept in typed arrays
 * where they fit, since a large desk has half a million days and the garbage collector would go over every one.
 */
export class DayIndex {
  /** The days with a trade, oldest first, and the approximate net P&L of each. Neither may be changed. */
  readonly dates: Int32Array;
  readonly pnl: Float64Array;
  readonly #lastCloses: Float64Array;
  readonly #swings: Record<(typeof SWING_AMOUNTS)[number], ArrayLike<Money>>;
  /** Each day's own value. In a running sum of floats, one huge trade would round away every later day's. */
  readonly #squares: Record<(typeof TALLY_SQUARES)[number], Float64Array>;
  /** Running sums: item `n` is the total of the first `n` days. */
  readonly #counts: Record<(typeof TALLY_COUNTS)[number], ArrayLike<number>>;
  readonly #amounts: Record<(typeof TALLY_AMOUNTS)[number], ArrayLike<Money>>;

  /** The days must be oldest first. */
  constructor(days: readonly DayTally[]) {
    this.dates = new Int32Array(days.map(({ day }) => day));
    this.#lastCloses = new Float64Array(days.map(({ lastClosedAt }) => lastClosedAt));
    this.pnl = new Float64Array(days.map(({ netPnl }) => toApproximate(netPnl)));
    this.#swings = columnsOf(SWING_AMOUNTS, (name) => compact(days.map((day) => day[name])));
    this.#squares = columnsOf(TALLY_SQUARES, (name) => new Float64Array(days.map((day) => Number(day[name]))));
    this.#counts = columnsOf(TALLY_COUNTS, (name) => runningCounts(days, name));
    this.#amounts = columnsOf(TALLY_AMOUNTS, (name) => runningAmounts(days, name));
  }

  select(span: DaySpan): Selection {
    const [start, end] = placesOf(span, this.dates.length, (place) => this.dates[place] as Day);
    return {
      sums: this.#sums(start, end),
      dailyPnl: () => this.#dailyPnl(start, end),
      history: () => this.#history(start, end),
    };
  }

  #sums(start: number, end: number): Tally {
    const sums = emptyTally();
    for (const name of TALLY_COUNTS) sums[name] = countBetween(this.#counts[name], start, end);
    for (const name of TALLY_AMOUNTS) sums[name] = amountBetween(this.#amounts[name], start, end);
    for (const name of TALLY_SQUARES) sums[name] = BigInt(sumBetween(this.#squares[name], start, end));
    return sums;
  }

  #dailyPnl(start: number, end: number): DailyPnl {
    const dailyPnl = noDailyPnl();
    for (let at = start; at < end; at++) addDayPnl(dailyPnl, this.pnl[at] as number);
    return dailyPnl;
  }

  #history(start: number, end: number): History {
    const history = noHistory();
    const { high, low, fall } = this.#swings;
    for (let at = start; at < end; at++) {
      const day = {
        day: this.dates[at] as Day,
        lastClosedAt: this.#lastCloses[at] as number,
        wins: countBetween(this.#counts.wins, at, at + 1),
        losses: countBetween(this.#counts.losses, at, at + 1),
        netPnl: amountBetween(this.#amounts.netPnl, at, at + 1),
        high: high[at] as Money,
        low: low[at] as Money,
        fall: fall[at] as Money,
      };
      addDay(history, day, this.pnl[at]);
    }
    return history;
  }
}
