import type { Counts, Interval } from './beta';

export const BREAK_EVEN_SOURCES = ['own', 'even', 'pinned'] as const;
export const CAPS = ['lost-money', 'no-loss'] as const;

/** The hit rate that a record has to beat, and how far its wins and losses can be trusted to show that it does. */
export interface Hurdle {
  breakEven: number;
  /** The record's own payoffs, 50% for want of them, or a desk head. */
  breakEvenFrom: (typeof BREAK_EVEN_SOURCES)[number];
  /** How many trades of the record's uneven sizes tell as much as one of even size. */
  unevenness: number;
  /** Why its P(edge) has an upper limit, if it has one. */
  cap: (typeof CAPS)[number] | null;
}

/** The wins, or the losses, that have an amount. Any unit will do, and losses are positive. */
export interface Sizes {
  count: number;
  sum: number;
  squares: number;
}

export interface SizedCounts extends Counts {
  won: Sizes;
  lost: Sizes;
}

export const EVEN: Hurdle = { breakEven: 0.5, breakEvenFrom: 'even', unevenness: 1, cap: null };

/** Where some amounts are missing, fewer than this say too little about the rest. */
export const MIN_AMOUNTS = 10;

export function pinnedAt(breakEven: number): Hurdle {
  return { breakEven, breakEvenFrom: 'pinned', unevenness: 1, cap: null };
}

/** Amounts all of one size must give exactly 0.5 and 1, or rounding noise would break ties in the ranking. */
function snapped(value: number, exact: number): number {
  return Math.abs(value - exact) < 1e-12 ? exact : value;
}

export function ownHurdle({ wins, losses, won, lost }: SizedCounts): Hurdle {
  const amounts = won.count + lost.count;
  if (amounts === 0 || (amounts < wins + losses && amounts < MIN_AMOUNTS)) return EVEN;

  // Each side gets one imaginary trade of typical size, so that a side with no amount still has a size.
  const typical = { size: (won.sum + lost.sum) / amounts, square: (won.squares + lost.squares) / amounts };
  const sideOf = ({ count, sum, squares }: Sizes, decided: number): Record<'size' | 'total' | 'unevenness', number> => {
    const size = (sum + typical.size) / (count + 1);
    const spread = (squares + typical.square) / ((count + 1) * size ** 2) - 1;
    return { size, total: sum + (decided - count) * size, unevenness: 1 + (spread * (decided + 1)) / (count + 1) };
  };
  const win = sideOf(won, wins);
  const loss = sideOf(lost, losses);
  const breakEven = snapped(loss.size / (win.size + loss.size), 0.5);
  return {
    breakEven,
    breakEvenFrom: 'own',
    unevenness: snapped(Math.max(1, (1 - breakEven) * win.unevenness + breakEven * loss.unevenness), 1),
    cap: win.total < loss.total ? 'lost-money' : lost.count === 0 ? 'no-loss' : null,
  };
}

/** Where the true break-even lies, 95 times in 100. It has no width unless the sizes are uneven. */
export function breakEvenBand({ breakEven, unevenness }: Hurdle, { wins, losses }: Counts): Interval {
  const reach =
    unevenness > 1 ? 1.96 * Math.sqrt((unevenness - 1) / ((wins + losses) * breakEven * (1 - breakEven))) : 0;
  return { low: shifted(breakEven, -reach), high: shifted(breakEven, reach) };
}

/** A rate moved by some log odds, which keeps it between 0 and 1. */
export function shifted(rate: number, shift: number): number {
  return rate / (rate + (1 - rate) * Math.exp(-shift));
}
