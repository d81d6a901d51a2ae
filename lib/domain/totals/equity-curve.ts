import { larger } from '../money/money';
import type { Converted } from '../money/rates';
import type { ConvertedDay } from './day-totals';

interface EquityPoint {
  result: ConvertedDay;
  total: Converted;
  drawdown: Converted;
}

/** The running total at the end of each day. It starts from zero, which counts as its first peak. */
export function equityCurve(days: readonly ConvertedDay[]): EquityPoint[] {
  let [total, peak] = [0n, 0n];
  return days.map((result) => {
    total += result.netPnl;
    peak = larger(peak, total);
    return { result, total, drawdown: peak - total };
  });
}

export function deepestDrawdown(days: readonly ConvertedDay[]): Converted {
  return equityCurve(days).reduce((deepest, { drawdown }) => larger(deepest, drawdown), 0n);
}
