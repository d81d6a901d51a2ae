'use client';
import type { ReactElement, ReactNode } from 'react';
import { ReasonField } from '@/components/fields/reason-field';
import { FormDialog } from '@/components/ui/form-dialog';
import { useWrite } from '@/lib/client/api/use-api';
import { textIn } from '@/lib/client/forms/form-data';
import { useDraftWrite } from '@/lib/client/forms/use-draft-write';
import type { Input } from '@/lib/contracts/operations';
import { countOf, namesOf, type TidyDialogProps } from './tidied';

interface ChangeDialogProps extends TidyDialogProps {
  /** Such as "Archive". The title adds how many strategies. */
  action: string;
  submitLabel: string;
  settingsIn: (form: FormData) => Omit<Input<'PATCH /api/v1/strategies'>['body'], 'ids' | 'reason'>;
  children?: ReactNode;
}

/** One change to some strategies, with one reason. */
export function ChangeDialog(props: ChangeDialogProps): ReactElement {
  const { strategies, action, submitLabel, settingsIn, onClose, onDone, children } = props;
  const { pending, error, send } = useDraftWrite(useWrite('PATCH /api/v1/strategies'), () => onDone({ isGone: false }));
  const ids = strategies.map(({ id }) => id);
  return (
    <FormDialog
      title={`${action} ${countOf(strategies)}`}
      description={namesOf(strategies)}
      onClose={onClose}
      submitLabel={submitLabel}
      pending={pending}
      error={error}
      fields={['ownerId', 'status', 'worstDay', 'reason']}
      onSubmit={(form) => send(() => ({ body: { ...settingsIn(form), ids, reason: textIn(form, 'reason') } }))}
    >
      {children}
      <ReasonField required />
    </FormDialog>
  );
}
