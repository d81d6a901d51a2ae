import { addMultiple, dot } from './vectors';

const REPLAYED_DAYS = 250;
export const MAX_REPLAYED_SWING = 1.1;

/**
 * How much of the way from 1 to these sizes keeps the root mean square of the desk's latest days within its limit.
 * Shrunk correlations understate a close hedge, and this stops the sizes from pulling one apart.
 */
export function safeStep(strategies: readonly { pnl: Float64Array; size: number }[]): number {
  const days = Math.min(REPLAYED_DAYS, strategies[0]?.pnl.length ?? 0);
  const [actual, change] = [new Float64Array(days), new Float64Array(days)];
  for (const { pnl, size } of strategies) {
    const latest = pnl.subarray(-days);
    addMultiple(actual, 1, latest);
    addMultiple(change, size - 1, latest);
  }
  // A step of t adds a t² + 2 b t to the sum of squares.
  const [a, b] = [dot(change, change), dot(actual, change)];
  const room = (MAX_REPLAYED_SWING ** 2 - 1) * dot(actual, actual);
  return a + 2 * b <= room ? 1 : (Math.sqrt(b * b + a * room) - b) / a;
}
