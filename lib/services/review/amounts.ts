import type { MoneyView } from '../../contracts/kept-desk';
import type { Contribution, NamedStrategy, ReviewMoney } from '../../contracts/review-money';
import { absolute, toDecimal, toDecimals, type Money } from '../../domain/money/money';
import { convertedToMoney, type Converted } from '../../domain/money/rates';

const LARGEST = 5;

export interface Amount {
  strategy: NamedStrategy;
  netPnl: Money;
  converted: Converted | null;
}

export interface TradedAmount extends Amount {
  trades: number;
  unpriced: number;
}

export function totalOf(amounts: readonly Amount[], base: string): MoneyView {
  const exact = new Map<string, Money>();
  const leftOut = new Set<string>();
  let sum = 0n;
  for (const { strategy, netPnl, converted } of amounts) {
    exact.set(strategy.currency, (exact.get(strategy.currency) ?? 0n) + netPnl);
    if (converted === null) leftOut.add(strategy.currency);
    else sum += converted;
  }
  return {
    netPnl: toDecimals([...exact].sort(([x], [y]) => x.localeCompare(y))),
    converted: { currency: base, netPnl: toDecimal(convertedToMoney(sum)), leftOut: [...leftOut].sort() },
  };
}

/** A currency with no rate cannot be ranked against the others, so each has its own largest, after them. */
export function largestOf(amounts: readonly Amount[], most: number): Contribution[] {
  const groupOf = ({ converted, strategy }: Amount): string => (converted === null ? strategy.currency : '');
  const sizeOf = ({ converted, netPnl }: Amount): bigint => absolute(converted ?? netPnl);
  const sorted = amounts.toSorted((x, y) => Number(sizeOf(y) - sizeOf(x)) || x.strategy.id - y.strategy.id);
  return [...new Set(sorted.map(groupOf))]
    .sort()
    .flatMap((group) => sorted.filter((amount) => groupOf(amount) === group).slice(0, most))
    .map(({ strategy, netPnl }) => ({ strategy, netPnl: toDecimal(netPnl) }));
}

export function summariseTraded(all: readonly TradedAmount[], base: string): ReviewMoney['traded'] {
  const priced = all.filter(({ trades, unpriced }) => trades > unpriced);
  const [won, lost] = [priced.filter(({ netPnl }) => netPnl > 0n), priced.filter(({ netPnl }) => netPnl < 0n)];
  return {
    ...totalOf(priced, base),
    trades: all.reduce((sum, { trades }) => sum + trades, 0),
    unpriced: all.reduce((sum, { unpriced }) => sum + unpriced, 0),
    winners: largestOf(won, LARGEST),
    losers: largestOf(lost, LARGEST),
  };
}
