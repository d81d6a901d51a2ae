'use client';
import { useState, type ReactElement } from 'react';
import { OptionList, SelectField } from '@/components/ui/field';
import { STATUS_LABELS } from '@/components/ui/labels';
import type { Status } from '@/lib/domain/ledger/strategy';
import { ChangeDialog } from './change-dialog';
import type { TidyDialogProps } from './tidied';

export function StatusDialog(props: TidyDialogProps): ReactElement {
  const [status, setStatus] = useState<Status>(
    props.strategies.some((each) => each.status === 'active') ? 'paused' : 'active',
  );
  return (
    <ChangeDialog {...props} action="Set the status of" submitLabel="Set status" settingsIn={() => ({ status })}>
      <SelectField
        name="status"
        label="Status"
        hint="Each change goes in the decision log, with the strategy’s figures as they are now."
        value={status}
        onChange={({ target }) => setStatus(target.value as Status)}
      >
        <OptionList labels={STATUS_LABELS} />
      </SelectField>
    </ChangeDialog>
  );
}
