import erfc from '@stdlib/math-base-special-erfc';
import erfcinv from '@stdlib/math-base-special-erfcinv';

export function normalBelow(z: number): number {
  return erfc(-z / Math.SQRT2) / 2;
}

/** The z with this much probability above it. It takes the tail because a small one keeps its digits. */
export function zWithTail(tail: number): number {
  return Math.SQRT2 * erfcinv(2 * tail);
}
