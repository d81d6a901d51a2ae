import type { ReactElement } from 'react';
import { TextField } from '@/components/ui/field';
import { fieldError } from '@/components/ui/form';
import type { DeskError } from '@/lib/domain/errors';

export function SettingReasonField({ error }: { error: DeskError | null }): ReactElement {
  return (
    <TextField
      name="reason"
      label="Reason"
      autoComplete="off"
      hint="Kept in the history with your name."
      error={fieldError(error, 'reason')}
    />
  );
}

export function settingReasonIn(form: FormData): string | undefined {
  return String(form.get('reason')).trim() || undefined;
}
