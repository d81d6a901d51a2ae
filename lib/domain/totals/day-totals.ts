import type { Money } from '../money/money';
import type { Converted, Rates } from '../money/rates';
import type { DayResult } from '../tallies/daily-results';
import type { Sign } from '../tallies/tally';
import type { Day } from '../time/calendar';
import { placesOf, type DaySpan } from '../time/period';

/** One day, across the currencies that have a rate. */
export interface ConvertedDay {
  day: Day;
  netPnl: Converted;
  trades: number;
  unpriced: number;
}

export interface Sum {
  /** Only currencies in which some trade has an amount, in alphabetical order. */
  netPnl: Map<string, Money>;
  converted: Converted;
  leftOut: string[];
  trades: number;
  unpriced: number;
  /** Oldest first. */
  days: ConvertedDay[];
}

export function addUp(days: readonly DayResult[]): Omit<DayResult, 'day'> {
  const total = { netPnl: 0n, trades: 0, unpriced: 0 };
  for (const day of days) {
    total.netPnl += day.netPnl;
    total.trades += day.trades;
    total.unpriced += day.unpriced;
  }
  return total;
}

/** Adds or takes away `changes`. Both lists are oldest first, and a day left with no trade is dropped. */
function merged(days: readonly DayResult[], changes: readonly DayResult[], sign: Sign): DayResult[] {
  const result: DayResult[] = [];
  let at = 0;
  for (const change of changes) {
    while (at < days.length && (days[at] as DayResult).day < change.day) result.push(days[at++] as DayResult);
    const total =
      days[at]?.day === change.day
        ? (days[at++] as DayResult)
        : { day: change.day, netPnl: 0n, trades: 0, unpriced: 0 };
    total.netPnl += sign === 1 ? change.netPnl : -change.netPnl;
    total.trades += sign * change.trades;
    total.unpriced += sign * change.unpriced;
    if (total.trades > 0) result.push(total);
  }
  return result.concat(days.slice(at));
}

function daysIn(days: readonly DayResult[], span: DaySpan): DayResult[] {
  return days.slice(...placesOf(span, days.length, (place) => (days[place] as DayResult).day));
}

/** Several strategies' days added together, exactly, in each of their currencies. */
export class DayTotals {
  readonly #byCurrency = new Map<string, DayResult[]>();

  /** The days must be oldest first. Only what was added may be taken away. */
  count(currency: string, days: readonly DayResult[], sign: Sign): void {
    this.#byCurrency.set(currency, merged(this.#byCurrency.get(currency) ?? [], days, sign));
  }

  sum(span: DaySpan, rates: Rates): Sum {
    const sum: Sum = { netPnl: new Map(), converted: 0n, leftOut: [], trades: 0, unpriced: 0, days: [] };
    for (const currency of [...this.#byCurrency.keys()].sort()) {
      const days = daysIn(this.#byCurrency.get(currency) ?? [], span);
      const total = addUp(days);
      sum.trades += total.trades;
      sum.unpriced += total.unpriced;
      const hasAmount = total.trades > total.unpriced;
      if (hasAmount) sum.netPnl.set(currency, total.netPnl);
      if (rates.has(currency)) {
        const converted = days.map(({ day, netPnl, trades, unpriced }) => ({
          day,
          netPnl: netPnl * rates.on(currency, day),
          trades,
          unpriced,
        }));
        sum.days = sum.days.length === 0 ? converted : merged(sum.days, converted, 1);
      } else if (hasAmount) sum.leftOut.push(currency);
    }
    sum.converted = addUp(sum.days).netPnl;
    return sum;
  }
}
