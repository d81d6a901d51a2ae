import { addDayPnl, noDailyPnl, type DailyPnl } from '../stats/profit';
import { bisect } from '../stats/search';
import type { Day } from './calendar';
import { addDay, noHistory, type Summary } from './history';
import { isInRange, toApproximate, type Money } from './money';
import type { DaySpan } from './period';
import type { Selection } from './selection';
import { emptyTally, TALLY_AMOUNTS, TALLY_COUNTS, type DayTally, type Tally } from './tally';

/** Each sum as it stood before each day, and after the last. */
type RunningSums = { [Name in keyof Tally]: ArrayLike<Tally[Name]> };

function runningCounts(days: readonly DayTally[], name: (typeof TALLY_COUNTS)[number]): ArrayLike<number> {
  const running = new Int32Array(days.length + 1);
  let sum = 0;
  days.forEach((day, index) => (running[index + 1] = sum += day[name]));
  return running;
}

function runningAmounts(days: readonly DayTally[], name: (typeof TALLY_AMOUNTS)[number]): ArrayLike<Money> {
  let sum = 0n;
  const running = [sum, ...days.map((day) => (sum += day[name]))];
  return running.every(isInRange) ? new BigInt64Array(running) : running;
}

function countBetween(running: ArrayLike<number>, start: number, end: number): number {
  return (running[end] as number) - (running[start] as number);
}

function amountBetween(running: ArrayLike<Money>, start: number, end: number): Money {
  return (running[end] as Money) - (running[start] as Money);
}

/**
 * A record's days as running sums, so that any period's totals take two look-ups. They are kept in typed arrays
 * where they fit, since a large desk has half a million days and the garbage collector would go over every one.
 */
export class DayIndex {
  readonly #dates: Int32Array;
  readonly #pnl: Float64Array;
  readonly #sums: RunningSums;

  /** The days must be oldest first. */
  constructor(days: readonly DayTally[]) {
    this.#dates = new Int32Array(days.map(({ day }) => day));
    this.#pnl = new Float64Array(days.map(({ netPnl }) => toApproximate(netPnl)));
    this.#sums = Object.fromEntries([
      ...TALLY_COUNTS.map((name) => [name, runningCounts(days, name)]),
      ...TALLY_AMOUNTS.map((name) => [name, runningAmounts(days, name)]),
    ]) as RunningSums;
  }

  select({ first, last }: DaySpan): Selection {
    const [start, end] = [this.#countBefore(first), this.#countBefore(last + 1)];
    return {
      wins: countBetween(this.#sums.wins, start, end),
      losses: countBetween(this.#sums.losses, start, end),
      dailyPnl: () => this.#dailyPnl(start, end),
      summarise: () => this.#summarise(start, end),
    };
  }

  #dailyPnl(start: number, end: number): DailyPnl {
    const dailyPnl = noDailyPnl();
    for (let at = start; at < end; at++) addDayPnl(dailyPnl, this.#pnl[at] as number);
    return dailyPnl;
  }

  #summarise(start: number, end: number): Summary {
    const summary = Object.assign(emptyTally(), { history: noHistory() });
    for (const name of TALLY_COUNTS) summary[name] = countBetween(this.#sums[name], start, end);
    for (const name of TALLY_AMOUNTS) summary[name] = amountBetween(this.#sums[name], start, end);
    const { wins, losses, netPnl } = this.#sums;
    for (let at = start; at < end; at++) {
      const day = {
        day: this.#dates[at] as Day,
        wins: countBetween(wins, at, at + 1),
        losses: countBetween(losses, at, at + 1),
        netPnl: amountBetween(netPnl, at, at + 1),
      };
      addDay(summary.history, day, this.#pnl[at]);
    }
    return summary;
  }

  #countBefore(day: Day): number {
    return bisect((index) => (this.#dates[index] as Day) >= day, -1, this.#dates.length);
  }
}
