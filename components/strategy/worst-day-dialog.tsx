'use client';
import { useState, type ReactElement } from 'react';
import { AmountField } from '@/components/fields/amount-field';
import { ReasonField } from '@/components/fields/reason-field';
import { FormDialog } from '@/components/ui/form-dialog';
import { optionalTextIn } from '@/lib/client/forms/form-data';
import { amountIn, editableAmount } from '@/lib/client/forms/form-draft';
import { useWrite } from '@/lib/client/api/use-api';
import { useDraftWrite } from '@/lib/client/forms/use-draft-write';
import type { Standing } from '@/lib/contracts/standings';
import { formatAmount } from '@/lib/domain/wording/format';

export function WorstDayDialog({ standing, onClose }: { standing: Standing; onClose: () => void }): ReactElement {
  const { id, currency, largestLosingDay } = standing;
  // The largest loss so far is not offered as an answer: the point is the loss that has not happened yet.
  const [text, setText] = useState(editableAmount(standing.worstDay));
  const { pending, error, send } = useDraftWrite(useWrite('PATCH /api/v1/strategies/{id}'), onClose);
  const submit = (form: FormData): void =>
    send(() => ({
      params: { id },
      body: { worstDay: amountIn('worstDay', text, currency), reason: optionalTextIn(form, 'reason') },
    }));
  return (
    <FormDialog
      title="Declare the worst day"
      description="The most that it could lose in one day, judged from its positions and limits. The evidence is worked out again as if that day had happened, so too low a figure flatters it."
      onClose={onClose}
      submitLabel="Save worst day"
      pending={pending}
      error={error}
      fields={['worstDay', 'reason']}
      onSubmit={submit}
    >
      <AmountField
        plain
        name="worstDay"
        label="Worst day"
        hint={`A positive amount. The largest daily loss in the record on show is ${formatAmount(largestLosingDay)} ${currency}.`}
        currency={currency}
        value={text}
        onChange={setText}
      />
      <ReasonField />
    </FormDialog>
  );
}
