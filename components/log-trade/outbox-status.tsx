import { useQueryClient } from '@tanstack/react-query';
import clsx from 'clsx';
import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import { api } from '@/lib/client/api/api';
import type { Receipt } from '@/lib/contracts/trades';
import { plural } from '@/lib/domain/wording/format';
import { HeldTrade } from './held-trade';
import type { Outbox } from './outbox';
import { TradeReceipt } from './trade-receipt';
import { useOutboxState } from './use-outbox';
import type { TradeForm } from './use-trade-form';
import { isRefused } from './waiting-trade';

interface OutboxStatusProps {
  outbox: Outbox;
  form: TradeForm;
  /** Each button here removes itself, so the focus needs somewhere to go. */
  returnFocus: () => void;
}

/** What became of the trades entered. It holds to the foot of the screen when the form is too tall to leave it room. */
export function OutboxStatus({ outbox, form, returnFocus }: OutboxStatusProps): ReactElement {
  const { sending, held, receipts, undos, isLastConfirmed, isDurable } = useOutboxState(outbox);
  const queryClient = useQueryClient();
  const listed = held.filter(({ key }) => key !== form.reopened?.key);
  const unconfirmed = held.filter((trade) => !isRefused(trade)).length;

  function undo(receipt: Receipt): void {
    const { id, revision } = receipt;
    const input = { params: { id }, body: { revision, reason: 'Undone straight after logging' } };
    const send = (): Promise<unknown> =>
      api('POST /api/v1/trades/{id}/void', input, { idempotencyKey: `undo-${id}-${revision}` });
    void outbox.undo(receipt, send).then(() => queryClient.invalidateQueries());
  }

  const thenReturnFocus = (action: () => void) => (): void => {
    action();
    returnFocus();
  };

  return (
    <div
      aria-live="polite"
      className="sticky -bottom-2 -mx-5 flex max-h-[max(8rem,min(45dvh,100dvh-25rem))] flex-col gap-2 overflow-y-auto rounded-b-xl border-line bg-surface px-5 not-empty:mt-3 not-empty:-mb-5 not-empty:border-t not-empty:py-3 sm:-bottom-4"
    >
      {!isDurable && held.length > 0 && (
        <Notice tone="loss">
          This browser’s storage is full or turned off. Keep this page open, or these are lost.
        </Notice>
      )}
      {unconfirmed > 0 && (
        <div className="flex items-center justify-between gap-3 text-[13px] text-muted">
          <p>Do not retype. Sent again, a trade counts once.</p>
          {unconfirmed > 1 && (
            <Button size="small" tone="primary" onClick={thenReturnFocus(() => outbox.sendUnconfirmed())}>
              Send all {unconfirmed}
            </Button>
          )}
        </div>
      )}
      {sending.length > 0 && <Notice>Sending {sending.map(({ description }) => description).join(', then ')}…</Notice>}
      {listed.length > 0 && (
        <ul aria-label="Waiting trades" className="flex flex-col gap-2">
          {/* Newest first, so that the trade just typed is the one in sight. */}
          {listed.toReversed().map((trade) => (
            <HeldTrade
              key={trade.key}
              trade={trade}
              onSend={thenReturnFocus(() => outbox.send(trade.key))}
              onEdit={thenReturnFocus(() => form.reopen(trade))}
              onDiscard={thenReturnFocus(() => outbox.discard(trade.key))}
              onKeep={returnFocus}
            />
          ))}
        </ul>
      )}
      {receipts.length > 0 && (
        // Whichever kind of answer came last is at the top, and so in sight.
        <div className={clsx('flex flex-col gap-2', isLastConfirmed && 'order-first')}>
          {receipts.map((receipt, index) => (
            <TradeReceipt
              key={index}
              receipt={receipt}
              isLatest={index === receipts.length - 1}
              undo={undos.get(receipt.id)}
              onUndo={thenReturnFocus(() => undo(receipt))}
            />
          ))}
          {receipts.length > 1 && (
            <p className="text-[13px] text-muted">{plural(receipts.length - 1, 'trade')} confirmed before this one.</p>
          )}
        </div>
      )}
    </div>
  );
}
