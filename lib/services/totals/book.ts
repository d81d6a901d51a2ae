import type { Results, Total } from '../../contracts/totals';
import type { StrategyRow } from '../../db/desk/strategies';
import { toDecimal, toDecimals } from '../../domain/money/money';
import { convertedToMoney, type Rates } from '../../domain/money/rates';
import type { DailyResults } from '../../domain/tallies/daily-results';
import type { Day } from '../../domain/time/calendar';
import { overlapOf, type DaySpan } from '../../domain/time/period';
import { DayTotals, type Sum } from '../../domain/totals/day-totals';
import { deepestDrawdown } from '../../domain/totals/equity-curve';
import { judgeSum } from '../../domain/totals/summed-verdict';
import { spansUpTo } from '../../domain/totals/to-date';

/** The days of one record that count in a book: all of them for the desk, and one tenure's for a trader. */
export interface Share {
  strategy: StrategyRow;
  days: DailyResults;
  span: DaySpan;
}

const MAX_KEPT_RESULTS = 8;

function toTotal({ netPnl, converted, leftOut, trades, unpriced }: Sum, rates: Rates): Total {
  return {
    netPnl: toDecimals(netPnl),
    converted: { currency: rates.base, netPnl: toDecimal(convertedToMoney(converted)), leftOut },
    trades,
    unpriced,
  };
}

/** The running day totals of the desk, or of one trader. Results are kept until a share comes or goes. */
export class Book {
  readonly #totals = new DayTotals();
  readonly #shares = new Set<Share>();
  #kept = new WeakMap<Rates, Map<string, Results>>();

  get isEmpty(): boolean {
    return this.#shares.size === 0;
  }

  add(share: Share): void {
    this.#shares.add(share);
    this.#totals.count(share.strategy.currency, share.days.within(share.span), 1);
    this.#kept = new WeakMap();
  }

  remove(share: Share): void {
    this.#shares.delete(share);
    this.#totals.count(share.strategy.currency, share.days.within(share.span), -1);
    this.#kept = new WeakMap();
  }

  sum(span: DaySpan, rates: Rates): Sum {
    return this.#totals.sum(span, rates);
  }

  /** The answer is shared, and must not be changed. */
  results(span: DaySpan, rates: Rates, today: Day): Results {
    const kept = this.#kept.get(rates) ?? new Map<string, Results>();
    const key = `${span.first} ${span.last} ${today}`;
    const results = kept.get(key) ?? this.#workOut(span, rates, today);
    if (kept.size >= MAX_KEPT_RESULTS && !kept.has(key)) kept.clear();
    this.#kept.set(rates, kept.set(key, results));
    return results;
  }

  #workOut(span: DaySpan, rates: Rates, today: Day): Results {
    const sum = this.sum(span, rates);
    const { day, week, month, year } = spansUpTo(today);
    const totalOver = (part: DaySpan): Total => toTotal(this.sum(part, rates), rates);
    return {
      ...toTotal(sum, rates),
      ...judgeSum(sum, this.#tradedIn(span), rates, today),
      maxDrawdown: toDecimal(convertedToMoney(deepestDrawdown(sum.days))),
      toDate: { day: totalOver(day), week: totalOver(week), month: totalOver(month), year: totalOver(year) },
    };
  }

  /** By id, since a sum of floats depends on its order and every process must give the same answer. */
  #tradedIn(span: DaySpan): StrategyRow[] {
    const traded = new Set<StrategyRow>();
    for (const share of this.#shares)
      if (share.days.hasTradeIn(overlapOf(span, share.span))) traded.add(share.strategy);
    return [...traded].sort((x, y) => x.id - y.id);
  }
}
