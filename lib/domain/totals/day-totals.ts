import { bisect } from '../../stats/search';
import type { Money } from '../money/money';
import type { Converted, Rates } from '../money/rates';
import type { DayResult } from '../tallies/day-index';
import type { Sign } from '../tallies/tally';
import type { Day } from '../time/calendar';
import type { DaySpan } from '../time/period';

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

/** Adds or takes away `changes`. Both lists are oldest first, and a day left with no trade is dropped. */
function merged(days: readonly DayResult[], changes: readonly DayResult[], sign: Sign): DayResult[] {
  const result: DayResult[] = [];
  let at = 0;
  for (const change of changes) {
    while (at < days.length && (days[at] as DayResult).day < change.day) result.push(days[at++] as DayResult);
    const total = days[at]?.day === change.day ? (days[at++] as DayResult) : { day: change.day, netPnl: 0n, trades: 0, unpriced: 0 };
    total.netPnl += sign === 1 ? change.netPnl : -change.netPnl;
    total.trades += sign * change.trades;
    total.unpriced += sign * change.unpriced;
    if (total.trades > 0) result.push(total);
  }
  return result.concat(days.slice(at));
}

function daysIn(days: readonly DayResult[], { first, last }: DaySpan): DayResult[] {
  const countBefore = (day: Day): number => bisect((at) => (days[at] as DayResult).day >= day, -1, days.length);
  return days.slice(countBefore(first), countBefore(last + 1));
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
      let netPnl = 0n;
      for (const day of days) {
        netPnl += day.netPnl;
        sum.trades += day.trades;
        sum.unpriced += day.unpriced;
      }
      const hasAmount = days.some(({ trades, unpriced }) => trades > unpriced);
      if (hasAmount) sum.netPnl.set(currency, netPnl);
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
    for (const { netPnl } of sum.days) sum.converted += netPnl;
    return sum;
  }
}
