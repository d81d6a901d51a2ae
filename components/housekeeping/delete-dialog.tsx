'use client';
import type { ReactElement } from 'react';
import { ReasonField } from '@/components/fields/reason-field';
import { FormDialog } from '@/components/ui/form-dialog';
import { Notice } from '@/components/ui/notice';
import { useWrite } from '@/lib/client/api/use-api';
import { optionalTextIn } from '@/lib/client/forms/form-data';
import { plural } from '@/lib/domain/wording/format';
import { countOf, namesOf, tradesIn, type TidyDialogProps } from './tidied';

/** It passes over those that have trades, so that a whole page can be ticked. */
export function DeleteDialog({ strategies, onClose, onDone }: TidyDialogProps): ReactElement {
  const write = useWrite('POST /api/v1/strategies/delete');
  const empty = strategies.filter((strategy) => tradesIn(strategy) === 0);
  const traded = strategies.length - empty.length;
  const submit = (form: FormData): void =>
    write.mutate(
      { body: { ids: empty.map(({ id }) => id), reason: optionalTextIn(form, 'reason') } },
      { onSuccess: () => onDone({ isGone: true }) },
    );
  return (
    <FormDialog
      title={`Delete ${countOf(empty)} with no trades`}
      description={namesOf(empty)}
      onClose={onClose}
      danger
      submitLabel="Delete"
      pending={write.isPending}
      error={write.error}
      fields={['reason']}
      onSubmit={submit}
    >
      <p>This cannot be undone. A deleted strategy’s history stays in the ledger, and its name can be used again.</p>
      {traded > 0 && (
        <Notice>
          {plural(traded, 'other ticked strategy has', 'other ticked strategies have')} trades, and will stay.
        </Notice>
      )}
      <ReasonField />
    </FormDialog>
  );
}
