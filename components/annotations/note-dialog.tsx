'use client';
import type { ReactElement } from 'react';
import { TradeSummary, type TradeDialogProps } from '@/components/trades/trade-summary';
import { TextAreaField } from '@/components/ui/field';
import { FormDialog } from '@/components/ui/form-dialog';
import { useWrite } from '@/lib/client/api/use-api';
import { optionalTextIn } from '@/lib/client/forms/form-data';
import { MAX_NOTE_LENGTH } from '@/lib/domain/ledger/trade';

export function NoteDialog({ trade, onClose }: TradeDialogProps): ReactElement {
  const write = useWrite('POST /api/v1/trades/{id}/note');

  function submit(form: FormData): void {
    const note = optionalTextIn(form, 'note') ?? null;
    write.mutate({ params: { id: trade.id }, body: { note } }, { onSuccess: onClose });
  }

  return (
    <FormDialog
      title={`Note on trade ${trade.id}`}
      description={<TradeSummary trade={trade} />}
      onClose={onClose}
      submitLabel="Save note"
      pending={write.isPending}
      error={write.error}
      fields={['note']}
      onSubmit={submit}
    >
      <TextAreaField
        label="Note"
        name="note"
        hint="It changes no figure. Earlier notes stay in the trade’s history."
        defaultValue={trade.note ?? ''}
        maxLength={MAX_NOTE_LENGTH}
        className="min-h-28 py-2"
      />
    </FormDialog>
  );
}
