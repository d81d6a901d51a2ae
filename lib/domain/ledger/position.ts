import { invalid } from '../errors';
import type { Money } from '../money/money';
import { outcomeOf, outcomeOfPnl, type Outcome, type Result, type TradeFacts } from './trade';

export type Part = Result & Pick<TradeFacts, 'closedAt'>;

/** One piece of evidence, however many trades closed it. */
export interface Position {
  outcome: Outcome;
  /** Null if any part has no amount. */
  pnl: Money | null;
  closedAt: number;
}

export function positionOf(parts: readonly Part[], scratchBand: Money): Position {
  let sum = 0n;
  let closedAt = 0;
  let stated: Outcome | null = null;
  let priced = true;
  for (const part of parts) {
    closedAt = Math.max(closedAt, part.closedAt);
    if (part.pnl === null) priced = false;
    else sum += part.pnl;
    if (part.outcome === 'win' || part.outcome === 'loss') stated = part.outcome;
  }
  return { outcome: stated ?? outcomeOfPnl(sum, scratchBand), pnl: priced ? sum : null, closedAt };
}

/** Wins and losses inside one position can be netted only when every part has an amount. */
export function checkParts(positionId: string, parts: readonly Part[]): void {
  if (parts.every((part) => part.pnl !== null)) return;
  const outcomes = new Set(parts.map((part) => outcomeOf(part, 0n)));
  if (outcomes.has('win') && outcomes.has('loss')) {
    throw invalid('positionId', `"${positionId}" would have winning and losing parts, so each part needs a P&L`);
  }
}

/** Position ids are scoped to a strategy and stage. */
export function positionKey(trade: Pick<TradeFacts, 'strategyId' | 'stage' | 'positionId'>): string {
  return `${trade.strategyId} ${trade.stage} ${trade.positionId}`;
}
