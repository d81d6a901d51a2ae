'use client';
import { useState, type ReactElement } from 'react';
import { ReasonField } from '@/components/fields/reason-field';
import { FormDialog } from '@/components/ui/form-dialog';
import { useWrite } from '@/lib/client/api/use-api';
import { textIn } from '@/lib/client/forms/form-data';
import type { PositionExtent } from '@/lib/domain/ledger/housekeeping';
import { plural } from '@/lib/domain/wording/format';
import { SeveralSummary } from './several-summary';
import { describeSeveral, PositionsChoice, revisionsOf, type SeveralTradesProps } from './several-trades';

export function VoidSeveralDialog({ trades, onClose, onSaved }: SeveralTradesProps): ReactElement {
  const write = useWrite('POST /api/v1/trades/void');
  const [positions, setPositions] = useState<PositionExtent>();
  const title = `Void ${plural(trades.length, 'trade')}`;

  function submit(form: FormData): void {
    const body = { trades: revisionsOf(trades), positions, reason: textIn(form, 'reason') };
    write.mutate({ body }, { onSuccess: onSaved });
  }

  return (
    <FormDialog
      title={title}
      description={describeSeveral(trades)}
      onClose={onClose}
      danger
      submitLabel={positions === 'whole' ? 'Void whole positions' : title}
      pending={write.isPending}
      error={write.error}
      fields={['reason', 'positions']}
      onSubmit={submit}
    >
      <SeveralSummary trades={trades} />
      <p>
        A voided trade stops counting in every figure, and stays on record under its strategy. This cannot be undone.
      </p>
      <ReasonField required keptIn="each trade’s history" />
      <PositionsChoice
        verb="Void"
        ifSplit="A position then wins or loses by what is left of it"
        error={write.error}
        onChange={setPositions}
      />
    </FormDialog>
  );
}
