import type { Money } from '../money/money';

/** How the running P&L moved, trade by trade, within one day. It starts the day at zero. */
export interface Swing {
  high: Money;
  low: Money;
  /** The largest fall from an earlier point of the same day. */
  fall: Money;
}

export const SWING_AMOUNTS = ['high', 'low', 'fall'] as const satisfies (keyof Swing)[];

export function reach(swing: Swing, runningPnl: Money): void {
  if (runningPnl > swing.high) swing.high = runningPnl;
  if (runningPnl < swing.low) swing.low = runningPnl;
  if (swing.high - runningPnl > swing.fall) swing.fall = swing.high - runningPnl;
}
