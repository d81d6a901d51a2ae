import { amountIn, editableAmount, editsTo, optionalAmountIn } from '@/lib/client/forms/form-draft';
import type { Input } from '@/lib/contracts/operations';
import type { TradeView } from '@/lib/contracts/trades';
import { formatClock } from '@/lib/domain/wording/format-time';
import type { Outcome, Side } from '@/lib/domain/ledger/trade';

type Facts = Omit<Input<'POST /api/v1/trades/{id}/correct'>['body'], 'revision' | 'reason'>;
export type TextFact = 'pnl' | 'closedAt' | 'openedAt' | 'fees' | 'symbol' | 'side' | 'positionId' | 'externalId';

/** A trade as the correction form holds it. */
export interface TradeDraft extends Record<TextFact, string> {
  result: 'amount' | Outcome;
}

export function draftOf(trade: TradeView, timeZone: string): TradeDraft {
  return {
    result: trade.pnl === null ? trade.outcome : 'amount',
    pnl: editableAmount(trade.pnl),
    closedAt: formatClock(trade.closedAt, timeZone),
    openedAt: trade.openedAt === null ? '' : formatClock(trade.openedAt, timeZone),
    fees: editableAmount(trade.fees),
    symbol: trade.symbol ?? '',
    side: trade.side ?? '',
    positionId: trade.positionId ?? '',
    externalId: trade.externalId ?? '',
  };
}

/** A datetime-local input drops seconds of zero, which is no edit. */
function withSeconds(clock: string): string {
  return clock.replace(/T\d\d:\d\d$/, '$&:00');
}

function factsIn(draft: TradeDraft, currency: string): Facts {
  return {
    pnl: draft.result === 'amount' ? amountIn('pnl', draft.pnl, currency) : null,
    outcome: draft.result === 'amount' ? undefined : draft.result,
    closedAt: withSeconds(draft.closedAt),
    openedAt: withSeconds(draft.openedAt) || null,
    fees: optionalAmountIn('fees', draft.fees, currency),
    symbol: draft.symbol.trim() || null,
    side: (draft.side as Side | '') || null,
    positionId: draft.positionId.trim() || null,
    externalId: draft.externalId.trim() || null,
  };
}

export function correctionOf(before: TradeDraft, after: TradeDraft, currency: string): Facts {
  const edits = editsTo(factsIn(before, currency), factsIn(after, currency));
  // An outcome replaces the result only when it comes with no amount.
  return edits.outcome ? { ...edits, pnl: null } : edits;
}
