import type { ReactElement } from 'react';
import { OUTCOME_LABELS } from '@/components/ui/labels';
import { Pnl } from '@/components/ui/pnl';
import { Time } from '@/components/ui/time';
import type { TradeView } from '@/lib/contracts/trades';

export interface TradeDialogProps {
  /** As it was when the dialog opened, so that someone else's change since then is a conflict. */
  trade: TradeView;
  onClose: () => void;
}

/** Enough to be sure that a dialog is about the right trade. */
export function TradeSummary({ trade }: { trade: TradeView }): ReactElement {
  return (
    <span className="block wrap-anywhere text-ink">
      {trade.symbol && `${trade.symbol} · `}
      {trade.pnl === null ? OUTCOME_LABELS[trade.outcome] : <Pnl amount={trade.pnl} currency={trade.currency} />} ·{' '}
      <Time at={trade.closedAt} />
    </span>
  );
}
