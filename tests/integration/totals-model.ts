// The desk's totals counted again from plain lists of trades, rates and handovers, with nothing from lib.
import { largestFall, runningTotals, sum } from '../support/method';
import { groupBy } from './ledger-model';

export interface Credited {
  date: string;
  currency: string;
  cents: number | null;
  ownerId: string | null;
}

/** By currency and then by date, in millionths. */
export type ModelRates = Record<string, Record<string, number>>;

/** Cents times millionths are hundred-millionths, so nothing here is ever rounded. */
export const decimalOf = (units: number) => (units / 1e8).toFixed(8).replace(/\.?0+$/, '');

export function totalsModel(trades: Credited[], base: string, rates: ModelRates) {
  function rateFor({ currency, date }: Credited) {
    if (currency === base) return 1e6;
    const dates = Object.keys(rates[currency] ?? {}).sort();
    return rates[currency]?.[dates.findLast((each) => each <= date) ?? dates[0]];
  }
  const worth = (some: Credited[]) => sum(some.map((trade) => (trade.cents ?? 0) * (rateFor(trade) ?? 0)));
  const unpricedIn = (some: Credited[]) => some.filter(({ cents }) => cents === null).length;
  const priced = trades.filter(({ cents }) => cents !== null);
  const byCurrency = [...groupBy(priced, ({ currency }) => currency)];
  const days = [...groupBy(trades.filter(rateFor), ({ date }) => date)].sort(([x], [y]) => x.localeCompare(y));
  const curve = runningTotals(days.map(([, some]) => worth(some)));
  const leftOut = byCurrency.filter(([, [trade]]) => !rateFor(trade)).map(([currency]) => currency);
  return {
    total: {
      netPnl: Object.fromEntries(
        byCurrency.map(([currency, some]) => [currency, decimalOf(1e6 * sum(some.map(({ cents }) => cents!)))]),
      ),
      converted: { currency: base, netPnl: decimalOf(worth(trades)), leftOut: leftOut.sort() },
      trades: trades.length,
      unpriced: unpricedIn(trades),
      maxDrawdown: decimalOf(largestFall(curve)),
    },
    days: days.map(([date, some], at) => ({
      date,
      netPnl: decimalOf(worth(some)),
      total: decimalOf(curve[at + 1]),
      drawdown: decimalOf(Math.max(...curve.slice(0, at + 2)) - curve[at + 1]),
      trades: some.length,
      unpriced: unpricedIn(some),
    })),
  };
}
