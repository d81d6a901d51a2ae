import type { ComponentProps, ReactElement } from 'react';
import { TextField } from '@/components/ui/field';
import { fieldError } from '@/components/ui/form';
import type { DeskError } from '@/lib/domain/errors';

interface ReasonFieldProps extends Partial<Omit<ComponentProps<typeof TextField>, 'error'>> {
  keptIn?: string;
  error: DeskError | null;
}

export function ReasonField({ keptIn = 'the history', error, ...field }: ReasonFieldProps): ReactElement {
  return (
    <TextField
      name="reason"
      label="Reason"
      hint={`Kept in ${keptIn} with your name.`}
      autoComplete="off"
      error={fieldError(error, 'reason')}
      {...field}
    />
  );
}
