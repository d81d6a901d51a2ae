'use client';
import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { BeforeAfter } from '@/components/ui/change';
import { PRIOR_LABELS } from '@/components/ui/labels';
import { Notice } from '@/components/ui/notice';
import type { Receipt, Snapshot } from '@/lib/contracts/trades';
import { isServerFailure } from '@/lib/domain/errors';
import { formatProbability, formatRecord } from '@/lib/domain/wording/format';
import { PRIORS } from '@/lib/domain/ledger/strategy';
import { describeTrade } from './draft';
import type { Undo } from './outbox';
import { explainReceipt } from './receipt-wording';

const FIGURES: { label: string; of: (snapshot: Snapshot) => string }[] = [
  ...PRIORS.map((prior) => ({
    label: `P(edge), ${PRIOR_LABELS[prior].toLowerCase()}`,
    of: (snapshot: Snapshot) => formatProbability(snapshot[prior].pEdge),
  })),
  { label: 'W-L-S', of: formatRecord },
];

interface TradeReceiptProps {
  receipt: Receipt;
  /** An earlier receipt shows only while its undo is unsettled, so that the next trade cannot hide a failure. */
  isLatest: boolean;
  undo: Undo | undefined;
  onUndo: () => void;
}

/** What a trade just logged did to its strategy, and the way to take it back. */
export function TradeReceipt({ receipt, isLatest, undo, onUndo }: TradeReceiptProps): ReactElement | null {
  if (!isLatest && (undo === undefined || undo === 'done')) return null;
  const trade = describeTrade(receipt);
  const withinBand = receipt.outcome === 'scratch' && receipt.pnl !== null && receipt.pnl !== '0';
  const explanation = explainReceipt(receipt);

  if (undo === 'done') return <Notice>Undone: {trade} no longer counts.</Notice>;
  return (
    <div className="flex flex-col gap-2 rounded-md bg-sunken p-3">
      <div className="flex items-start justify-between gap-3">
        <p className="font-medium wrap-anywhere">
          Logged {trade}.{withinBand && ' It is within the scratch band.'}
        </p>
        <Button size="small" aria-disabled={undo === 'sending'} className="aria-disabled:opacity-50" onClick={onUndo}>
          Undo
        </Button>
      </div>
      <dl className="grid grid-cols-[1fr_auto] gap-x-3 gap-y-0.5 text-[13px] tabular-nums">
        {FIGURES.map(({ label, of }) => (
          <div key={label} className="contents">
            <dt className="text-muted">{label}</dt>
            <dd className="text-right">
              <BeforeAfter before={of(receipt.before)} after={of(receipt.after)} />
            </dd>
          </div>
        ))}
      </dl>
      {explanation && <p className="text-[13px] text-muted">{explanation}</p>}
      {typeof undo === 'object' && (
        <Notice tone="loss">
          {isServerFailure(undo) ? 'The undo is not confirmed, so the trade may still count' : 'Not undone'}.{' '}
          {undo.message}
        </Notice>
      )}
    </div>
  );
}
