import { OUTCOME_LABELS, SIDE_LABELS, STAGE_LABELS } from '@/components/ui/labels';
import type { TradeView } from '@/lib/contracts/trades';
import type { ChangeKind } from '@/lib/domain/ledger/trade';
import { formatAmount, formatPnl } from '@/lib/domain/wording/format';
import { formatMoment } from '@/lib/domain/wording/format-time';

export const KIND_LABELS: Record<ChangeKind, string> = {
  log: 'Logged',
  import: 'Imported',
  correct: 'Corrected',
  move: 'Moved',
  void: 'Voided',
  undo: 'Import undone',
};

/** Everything a trade says, by label and in words. Null where it says nothing. */
export function factsOf(trade: TradeView, timeZone: string): Record<string, string | null> {
  return {
    Strategy: trade.strategy,
    Stage: STAGE_LABELS[trade.stage],
    'Net P&L': trade.pnl && `${formatPnl(trade.pnl)} ${trade.currency}`,
    Outcome: OUTCOME_LABELS[trade.outcome],
    Closed: formatMoment(trade.closedAt, timeZone),
    Opened: trade.openedAt && formatMoment(trade.openedAt, timeZone),
    Fees: trade.fees && `${formatAmount(trade.fees)} ${trade.currency}`,
    Symbol: trade.symbol,
    Side: trade.side && SIDE_LABELS[trade.side],
    'Position ID': trade.positionId,
    'External ID': trade.externalId,
    Tags: trade.tags.join(', ') || null,
    Note: trade.note,
  };
}

export function changedFacts(
  before: TradeView,
  after: TradeView,
  timeZone: string,
): { label: string; from: string | null; to: string | null }[] {
  const earlier = factsOf(before, timeZone);
  return Object.entries(factsOf(after, timeZone))
    .map(([label, to]) => ({ label, from: earlier[label] ?? null, to }))
    .filter(({ from, to }) => from !== to);
}
