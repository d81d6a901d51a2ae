import type { Beta } from './beta';

/** The log density up to a constant. It gives a curve's shape with no special function to download. */
export function lnKernel({ a, b }: Beta, rate: number): number {
  // An exponent of zero is skipped because 0 * log(0) is NaN at the ends.
  return (a === 1 ? 0 : (a - 1) * Math.log(rate)) + (b === 1 ? 0 : (b - 1) * Math.log1p(-rate));
}
