import type { Money } from '../money/money';
import type { Day } from '../time/calendar';
import { placesOf, type DaySpan } from '../time/period';
import { compact } from './day-index';
import type { DayTally } from './tally';

export type DayResult = Pick<DayTally, 'day' | 'netPnl' | 'trades' | 'unpriced'>;

/**
 * What a record made on each day, exactly. Totals read it again after every trade, so it holds far less than a
 * `DayIndex`, and in typed arrays for the same reason.
 */
export class DailyResults {
  readonly #dates: Int32Array;
  readonly #netPnl: ArrayLike<Money>;
  readonly #trades: Int32Array;
  readonly #unpriced: Int32Array;

  /** The days must be oldest first. */
  constructor(days: readonly DayResult[]) {
    this.#dates = new Int32Array(days.map(({ day }) => day));
    this.#netPnl = compact(days.map(({ netPnl }) => netPnl));
    this.#trades = new Int32Array(days.map(({ trades }) => trades));
    this.#unpriced = new Int32Array(days.map(({ unpriced }) => unpriced));
  }

  hasTradeIn(span: DaySpan): boolean {
    const [start, end] = this.#placesOf(span);
    return start < end;
  }

  /** Oldest first. */
  within(span: DaySpan): DayResult[] {
    const [start, end] = this.#placesOf(span);
    const results: DayResult[] = [];
    for (let at = start; at < end; at++) {
      results.push({
        day: this.#dates[at] as Day,
        netPnl: this.#netPnl[at] as Money,
        trades: this.#trades[at] as number,
        unpriced: this.#unpriced[at] as number,
      });
    }
    return results;
  }

  #placesOf(span: DaySpan): [start: number, end: number] {
    return placesOf(span, this.#dates.length, (place) => this.#dates[place] as Day);
  }
}
