'use client';
import { useState, type ReactElement } from 'react';
import { OwnerField } from '@/components/fields/owner-field';
import { PastResultsField, pastResultsIn } from '@/components/fields/past-results-field';
import { invalid } from '@/lib/domain/errors';
import { ChangeDialog } from './change-dialog';
import type { TidyDialogProps } from './tidied';

const UNCHOSEN = 'unchosen';

export function OwnerDialog(props: TidyDialogProps): ReactElement {
  const [chosen, setChosen] = useState(UNCHOSEN);
  return (
    <ChangeDialog
      {...props}
      action="Set the owner of"
      submitLabel="Set owner"
      settingsIn={(form) => {
        if (chosen === UNCHOSEN) throw invalid('ownerId', 'choose the new owner');
        return { ownerId: chosen || null, pastResults: pastResultsIn(form) };
      }}
    >
      <OwnerField value={chosen} onChange={({ target }) => setChosen(target.value)}>
        <option value={UNCHOSEN} disabled>
          Choose
        </option>
      </OwnerField>
      {chosen !== UNCHOSEN && <PastResultsField strategies={props.strategies} ownerId={chosen || null} />}
    </ChangeDialog>
  );
}
