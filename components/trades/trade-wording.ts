import { OUTCOME_LABELS, STAGE_LABELS } from '@/components/ui/labels';
import type { TradeView } from '@/lib/contracts/trades';
import { formatAmount, formatPnl } from '@/lib/domain/format';
import { formatClock, formatDate } from '@/lib/domain/format-time';
import type { Side } from '@/lib/domain/trade';

export const SIDE_LABELS: Record<Side, string> = { long: 'Long', short: 'Short' };

/** To the second, since a correction may change no more than that. */
export function formatMoment(isoTime: string, timeZone: string): string {
  const clock = formatClock(isoTime, timeZone);
  return `${formatDate(clock)}, ${clock.slice(11)}`;
}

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
    Note: trade.note,
  };
}
