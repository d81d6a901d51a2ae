'use client';
import { useState, type ReactElement } from 'react';
import { AmountField } from '@/components/fields/amount-field';
import { Dialog } from '@/components/ui/dialog';
import { Notice } from '@/components/ui/notice';
import { amountIn } from '@/lib/client/forms/form-draft';
import { formatList } from '@/lib/domain/wording/format';
import { ChangeDialog } from './change-dialog';
import { namesOf, type TidyDialogProps } from './tidied';

export function WorstDaysDialog(props: TidyDialogProps): ReactElement {
  const [text, setText] = useState('');
  const currencies = new Set(props.strategies.map(({ currency }) => currency).sort());
  const [currency = ''] = currencies;
  if (currencies.size > 1) {
    return (
      <Dialog title="Set the worst day" description={namesOf(props.strategies)} onClose={props.onClose}>
        <Notice tone="caution">One amount cannot serve {formatList(currencies)}. Tick one currency at a time.</Notice>
      </Dialog>
    );
  }
  return (
    <ChangeDialog
      {...props}
      action="Set the worst day of"
      submitLabel="Set worst day"
      settingsIn={() => ({ worstDay: amountIn('worstDay', text, currency) })}
    >
      <AmountField
        plain
        name="worstDay"
        label="Worst day"
        hint={`The most that each could lose in one day, in ${currency}. Too low a figure flatters it.`}
        currency={currency}
        value={text}
        onChange={setText}
      />
    </ChangeDialog>
  );
}
