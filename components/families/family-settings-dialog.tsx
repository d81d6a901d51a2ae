'use client';
import { useState, type ReactElement } from 'react';
import { AmountField } from '@/components/fields/amount-field';
import { ReasonField } from '@/components/fields/reason-field';
import { TextField } from '@/components/ui/field';
import { FormDialog } from '@/components/ui/form-dialog';
import { useWrite } from '@/lib/client/api/use-api';
import { useSession } from '@/lib/client/api/use-session';
import { optionalTextIn, textIn } from '@/lib/client/forms/form-data';
import { editableAmount, editsTo, optionalAmountIn } from '@/lib/client/forms/form-draft';
import { useDraftWrite } from '@/lib/client/forms/use-draft-write';
import type { FamilyView } from '@/lib/contracts/families';
import type { Input } from '@/lib/contracts/operations';
import { MAX_NAME_LENGTH } from '@/lib/domain/ledger/strategy';
import { can } from '@/lib/domain/permissions';
import { TriedField, triedInForm } from './tried-field';

export function FamilySettingsDialog(props: { family: FamilyView; onClose: () => void }): ReactElement {
  // Held as it was on opening, so that someone else's change is not taken for an edit.
  const [{ id, name, tried, variants, departed, worstDay, currency }] = useState(props.family);
  const mayJudge = can(useSession().user, 'judgeFamily');
  const [typed, setTyped] = useState(editableAmount(worstDay));
  const { pending, error, send } = useDraftWrite(useWrite('PATCH /api/v1/families/{id}'), props.onClose);

  function changeIn(form: FormData): Input<'PATCH /api/v1/families/{id}'> {
    const after = {
      name: textIn(form, 'name'),
      tried: triedInForm(form) ?? variants + departed,
      worstDay: typed === editableAmount(worstDay) ? worstDay : optionalAmountIn('worstDay', typed, currency),
    };
    const edits = editsTo({ name, tried, worstDay }, after);
    return { params: { id }, body: { ...edits, reason: optionalTextIn(form, 'reason') } };
  }

  return (
    <FormDialog
      title="Family settings"
      description={name}
      onClose={props.onClose}
      submitLabel="Save"
      pending={pending}
      error={error}
      fields={['name', 'tried', 'worstDay', 'reason']}
      onSubmit={(form) => send(() => changeIn(form))}
    >
      <TextField required name="name" label="Name" autoComplete="off" maxLength={MAX_NAME_LENGTH} defaultValue={name} />
      <TriedField tried={tried} />
      <AmountField
        plain
        name="worstDay"
        label="Worst day"
        hint={
          mayJudge
            ? `The most that a variant could lose in one day, in ${currency}. Too low a figure flatters it.`
            : 'Only a desk head can set it.'
        }
        disabled={!mayJudge}
        currency={currency}
        value={typed}
        onChange={setTyped}
      />
      <ReasonField keptIn="each variant’s history" />
    </FormDialog>
  );
}
