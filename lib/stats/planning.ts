import type { Counts } from './beta';
import { firstPassing } from './search';

export const MAX_PLANNED_TRADES = 10_000_000;

/** How many trades at exactly this hit rate, with fractional wins, until P(edge) passes the target. Null if never. */
export function tradesNeeded(pEdgeAfter: (counts: Counts) => number, hitRate: number, target: number): number | null {
  return firstPassing(
    (trades) => pEdgeAfter({ wins: trades * hitRate, losses: trades * (1 - hitRate) }) > target,
    0,
    MAX_PLANNED_TRADES,
  );
}
