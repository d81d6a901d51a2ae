'use client';
import type { ReactElement } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { Form } from '@/components/ui/form';
import { useWrite } from '@/lib/client/use-api';
import { ReasonField, reasonIn } from './reason-field';
import { TradeSummary, type TradeDialogProps } from './trade-summary';

export function VoidDialog({ trade, onClose }: TradeDialogProps): ReactElement {
  const write = useWrite('POST /api/v1/trades/{id}/void');

  function submit(form: FormData): void {
    write.mutate(
      { params: { id: trade.id }, body: { revision: trade.revision, reason: reasonIn(form) } },
      { onSuccess: onClose },
    );
  }

  return (
    <Dialog title={`Void trade ${trade.id}`} description={<TradeSummary trade={trade} />} onClose={onClose}>
      <Form
        danger
        submitLabel="Void trade"
        pending={write.isPending}
        error={write.error}
        fields={['reason']}
        onSubmit={submit}
        onCancel={onClose}
      >
        <p>It will stop counting in every figure, and stay on record under Removed. This cannot be undone.</p>
        <ReasonField error={write.error} />
      </Form>
    </Dialog>
  );
}
