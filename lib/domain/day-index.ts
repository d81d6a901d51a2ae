import type { Counts } from '../stats/beta';
import { firstPassing } from '../stats/search';
import type { DaySpan } from './period';
import type { DayTally } from './tally';

/** A record's days with running counts, so that any period's wins and losses take two look-ups. */
export class DayIndex {
  readonly #dates: Int32Array;
  readonly #winsBefore: Int32Array;
  readonly #lossesBefore: Int32Array;

  /** The days must be oldest first. */
  constructor(private readonly days: readonly DayTally[]) {
    const before = (count: keyof Counts): Int32Array => {
      let sum = 0;
      return Int32Array.from([0, ...days.map((day) => (sum += day[count]))]);
    };
    this.#dates = Int32Array.from(days, ({ day }) => day);
    this.#winsBefore = before('wins');
    this.#lossesBefore = before('losses');
  }

  select({ first, last }: DaySpan): Counts & { days: () => DayTally[] } {
    const [start, end] = [this.#countBefore(first), this.#countBefore(last + 1)];
    const between = (running: Int32Array): number => (running[end] as number) - (running[start] as number);
    return {
      wins: between(this.#winsBefore),
      losses: between(this.#lossesBefore),
      days: () => this.days.slice(start, end),
    };
  }

  #countBefore(day: number): number {
    const { length } = this.#dates;
    return firstPassing((index) => index === length || (this.#dates[index] as number) >= day, 0, length) ?? length;
  }
}
