import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import { isServerFailure, type DeskError } from '@/lib/domain/errors';
import type { EnteredTrade } from './draft';
import { TradeReceipt } from './trade-receipt';
import type { Failure, Outbox } from './use-outbox';

interface OutboxStatusProps {
  outbox: Outbox;
  /** The error that a field already shows. */
  explained: DeskError | null;
  onSendAgain: (trade: EnteredTrade) => void;
  onUndone: () => void;
}

export function OutboxStatus({ outbox, explained, onSendAgain, onUndone }: OutboxStatusProps): ReactElement {
  const { waiting, failures, receipt, resent } = outbox;
  return (
    <div aria-live="polite" className="flex flex-col gap-2 not-empty:mt-4">
      {failures.map((failure, index) => (
        <SendFailure key={index} {...failure} explained={failure.error === explained} onSendAgain={onSendAgain} />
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

type SendFailureProps = Failure & Pick<OutboxStatusProps, 'onSendAgain'> & { explained: boolean };

function SendFailure({ trade, error, explained, onSendAgain }: SendFailureProps): ReactElement {
  const unknown = isServerFailure(error);
  return (
    <Notice tone="loss">
      <p className="font-medium">
        {unknown ? 'Not confirmed' : 'Not logged'}: {trade.description}.
      </p>
      {!explained && error.message}
      {unknown && (
        <p className="mt-1.5 flex items-center gap-2">
          <Button size="small" onClick={(click) => click.detail < 2 && onSendAgain(trade)}>
            Send again
          </Button>
          It will count only once.
        </p>
      )}
    </Notice>
  );
}
