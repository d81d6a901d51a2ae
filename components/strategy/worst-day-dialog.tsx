'use client';
import { useState, type ReactElement } from 'react';
import { AmountField } from '@/components/trade-fields/amount-field';
import { amountIn, editableAmount } from '@/components/trades/draft';
import { useDraftWrite } from '@/components/trades/use-draft-write';
import { Dialog } from '@/components/ui/dialog';
import { fieldError, Form } from '@/components/ui/form';
import { useWrite } from '@/lib/client/use-api';
import type { Standing } from '@/lib/contracts/standings';
import { formatAmount } from '@/lib/domain/format';
import { settingReasonIn, SettingReasonField } from './setting-reason-field';

export function WorstDayDialog({ standing, onClose }: { standing: Standing; onClose: () => void }): ReactElement {
  const { id, currency, largestLosingDay } = standing;
  // The largest loss so far is not offered as an answer: the point is the loss that has not happened yet.
  const [text, setText] = useState(editableAmount(standing.worstDay));
  const { pending, error, send } = useDraftWrite(useWrite('PATCH /api/v1/strategies/{id}'), onClose);
  const submit = (form: FormData): void =>
    send(() => ({
      params: { id },
      body: { worstDay: amountIn('worstDay', text, currency), reason: settingReasonIn(form) },
    }));
  return (
    <Dialog
      title="Declare the worst day"
      description="The most that it could lose in one day, judged from its positions and limits. The evidence is worked out again as if that day had happened, so too low a figure flatters it."
      onClose={onClose}
    >
      <Form
        submitLabel="Save worst day"
        pending={pending}
        error={error}
        fields={['worstDay', 'reason']}
        onSubmit={submit}
        onCancel={onClose}
      >
        <AmountField
          plain
          label="Worst day"
          hint={`A positive amount. The largest daily loss in the record on show is ${formatAmount(largestLosingDay)} ${currency}.`}
          currency={currency}
          value={text}
          onChange={setText}
          error={fieldError(error, 'worstDay')}
        />
        <SettingReasonField error={error} />
      </Form>
    </Dialog>
  );
}
