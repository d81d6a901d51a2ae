'use client';
import type { ReactElement } from 'react';
import { ReasonField } from '@/components/fields/reason-field';
import { FormDialog } from '@/components/ui/form-dialog';
import { textIn } from '@/lib/client/forms/form-data';
import { useWrite } from '@/lib/client/api/use-api';
import { TradeSummary, type TradeDialogProps } from './trade-summary';

export function VoidDialog({ trade, onClose }: TradeDialogProps): ReactElement {
  const write = useWrite('POST /api/v1/trades/{id}/void');

  function submit(form: FormData): void {
    write.mutate(
      { params: { id: trade.id }, body: { revision: trade.revision, reason: textIn(form, 'reason') } },
      { onSuccess: onClose },
    );
  }

  return (
    <FormDialog
      title={`Void trade ${trade.id}`}
      description={<TradeSummary trade={trade} />}
      onClose={onClose}
      danger
      submitLabel="Void trade"
      pending={write.isPending}
      error={write.error}
      fields={['reason']}
      onSubmit={submit}
    >
      <p>It will stop counting in every figure, and stay on record under Removed. This cannot be undone.</p>
      <ReasonField required keptIn="the trade’s history" />
    </FormDialog>
  );
}
