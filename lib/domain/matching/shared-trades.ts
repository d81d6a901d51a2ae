import type { TradeFacts } from '../ledger/trade';
import { closesAtMidnight } from './near-trade';

/** What a file and a stored record have in common. */
export interface Overlap {
  shared: readonly TradeFacts[];
  /** How many rows were compared, and how many of them closed within the period that the record covers. */
  rows: number;
  rowsInPeriod: number;
  /** How many trades the record has. */
  stored: number;
}

/** Of the trades in the period that both cover, on whichever side has fewer. */
export function partShared({ shared, rowsInPeriod, stored }: Overlap): number {
  return shared.length / Math.min(Math.max(rowsInPeriod, shared.length), stored);
}

/**
 * Unrelated records agree now and then, and all the more often where they give only dates or only outcomes. So the two
 * must agree on much of what they both cover, and the less that a trade says, the more must agree.
 */
export function isBeyondCoincidence(overlap: Overlap): boolean {
  const { shared, rows, stored } = overlap;
  const priced = shared.filter(({ pnl }) => pnl !== null);
  const timed = priced.filter((trade) => !closesAtMidnight(trade)).length;
  const part = partShared(overlap);
  const isAllOfOne = shared.length === rows || (shared.length > 1 && shared.length >= stored);
  if (isAllOfOne && (timed > 0 || priced.length >= 3)) return true;
  return (timed >= 3 && part >= 0.5) || ((priced.length >= 5 || shared.length >= 12) && part >= 0.8);
}
