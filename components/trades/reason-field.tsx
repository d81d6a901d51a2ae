import type { ReactElement } from 'react';
import { TextField } from '@/components/ui/field';
import { fieldError } from '@/components/ui/form';
import type { DeskError } from '@/lib/domain/errors';

export function ReasonField({ error }: { error: DeskError | null }): ReactElement {
  return (
    <TextField
      name="reason"
      label="Reason"
      hint="Kept in the trade’s history with your name."
      required
      autoComplete="off"
      error={fieldError(error, 'reason')}
    />
  );
}

export function reasonIn(form: FormData): string {
  return String(form.get('reason'));
}
