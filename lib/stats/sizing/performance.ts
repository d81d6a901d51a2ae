import type { Interval } from '../beta';
import { addDayPnl, extraDays, noDailyPnl } from '../profit';
import { RISK_DAYS } from '../thresholds';

/** Imaginary flat days, which pull a short record's Sharpe ratio and correlations towards zero. */
export const SHRINKING_DAYS = 100;
const Z_95 = 1.96;

/** One strategy's figures. The Sharpe ratios are daily. */
export interface Performance {
  /** Desk days since its first gain or loss. */
  days: number;
  /** The sum of its squared days. */
  squares: number;
  shrunkSharpe: number;
  rawSharpe: Interval & { ratio: number };
  dailyRisk: number;
  /** The gain or loss that was cut for `dailyRisk`, and what that would be with it whole. */
  largestDay: number;
  uncutRisk: number;
}

/** A root mean square, with the largest day cut to the second largest so that one accident does not set it. */
function dailyRiskOf(pnl: Float64Array, first: number): Pick<Performance, 'dailyRisk' | 'largestDay' | 'uncutRisk'> {
  let [squares, largest, second, counted, day] = [0, 0, 0, 0, pnl.length];
  let largestDay = 0;
  while (day > first && counted < RISK_DAYS) {
    const square = (pnl[--day] as number) ** 2;
    if (square > 0) counted++;
    // The largest so far is kept out of the sum, where it could round the others away.
    const lesser = Math.min(square, largest);
    squares += lesser;
    second = Math.max(second, lesser);
    if (square > largest) largestDay = pnl[day] as number;
    largest = Math.max(largest, square);
  }
  const riskWith = (square: number): number => Math.sqrt((squares + square) / (pnl.length - day));
  // A lone day has nothing to be cut to.
  return { dailyRisk: riskWith(second || largest), largestDay, uncutRisk: riskWith(largest) };
}

/** Takes its P&L on every desk day, oldest first. Null if there is no gain or loss among them. */
export function performanceOf(pnl: Float64Array, worstDay: number | null): Performance | null {
  const first = pnl.findIndex((amount) => amount !== 0);
  if (first < 0) return null;
  const sides = noDailyPnl();
  for (let day = first; day < pnl.length; day++) addDayPnl(sides, pnl[day] as number);
  const days = pnl.length - first;
  const net = sides.gains.sum - sides.losses.sum;
  const squares = sides.gains.squares + sides.losses.squares;
  const { gain, loss } = extraDays(sides, worstDay);
  const cautious = (net + gain - loss) / Math.sqrt((squares + gain ** 2 + loss ** 2) * days);
  const ratio = net / Math.sqrt(squares * days);
  const margin = Z_95 / Math.sqrt(days);
  return {
    days,
    squares,
    shrunkSharpe: (cautious * days) / (days + SHRINKING_DAYS),
    rawSharpe: { ratio, low: ratio - margin, high: ratio + margin },
    ...dailyRiskOf(pnl, first),
  };
}
