import type { Summary } from '../tallies/history';
import { divideHalfEven, type Money } from '../money/money';

/** Each is null where the record lacks what it needs. Losses are sizes, so positive. */
interface Payoffs {
  expectancy: Money | null;
  averageWin: Money | null;
  averageLoss: Money | null;
  profitFactor: number | null;
  /** The hit rate at which these average wins and losses would cancel. */
  impliedBreakEven: number | null;
}

function average(sum: Money, count: number): Money | null {
  return count > 0 ? divideHalfEven(sum, BigInt(count)) : null;
}

export function payoffsOf({ netPnl, priced, grossWin, pricedWins, grossLoss, pricedLosses }: Summary): Payoffs {
  const [win, loss] = [Number(grossWin) / pricedWins, Number(grossLoss) / pricedLosses];
  return {
    expectancy: average(netPnl, priced),
    averageWin: average(grossWin, pricedWins),
    averageLoss: average(grossLoss, pricedLosses),
    profitFactor: pricedLosses > 0 ? Number(grossWin) / Number(grossLoss) : null,
    impliedBreakEven: pricedWins > 0 && pricedLosses > 0 ? loss / (win + loss) : null,
  };
}

export function hasAmounts({ trades, unpriced }: Record<'trades' | 'unpriced', number>): boolean {
  return trades > unpriced;
}
