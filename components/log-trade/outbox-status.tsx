import type { ReactElement } from 'react';
import { Notice } from '@/components/ui/notice';
import { isServerFailure, type DeskError } from '@/lib/domain/errors';
import { TradeReceipt } from './trade-receipt';
import type { Failure, Outbox } from './use-outbox';

interface OutboxStatusProps {
  outbox: Outbox;
  /** The error that a field already shows. */
  explained: DeskError | null;
  onUndone: () => void;
}

export function OutboxStatus({ outbox, explained, onUndone }: OutboxStatusProps): ReactElement {
  const { waiting, failures, receipt, resent } = outbox;
  return (
    <div aria-live="polite" className="flex flex-col gap-2 not-empty:mt-4">
      {failures.map((failure, index) => (
        <SendFailure key={index} {...failure} explained={failure.error === explained} />
      ))}
      {waiting.length > 0 && <Notice>Sending {waiting.map(({ description }) => description).join(', then ')}…</Notice>}
      {receipt && <TradeReceipt key={receipt.id} receipt={receipt} onUndone={onUndone} />}
      {receipt && resent && (
        <p className="text-[13px] text-muted">
          This matched a trade that was sent earlier and not confirmed, so the two count once. If it is a second trade,
          enter it again.
        </p>
      )}
    </div>
  );
}

function SendFailure({ trade, error, explained }: Failure & { explained: boolean }): ReactElement {
  const unknown = isServerFailure(error);
  return (
    <Notice tone="loss">
      <p className="font-medium">
        {unknown ? 'Not confirmed' : 'Not logged'}: {trade.description}.
      </p>
      {!explained && error.message}
      {unknown && ' Sent again from this tab, unchanged, it counts only once.'}
    </Notice>
  );
}
