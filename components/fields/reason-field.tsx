import type { ComponentProps, ReactElement } from 'react';
import { TextField } from '@/components/ui/field';

interface ReasonFieldProps extends Partial<ComponentProps<typeof TextField>> {
  keptIn?: string;
}

export function ReasonField({ keptIn = 'the history', ...field }: ReasonFieldProps): ReactElement {
  return (
    <TextField name="reason" label="Reason" hint={`Kept in ${keptIn} with your name.`} autoComplete="off" {...field} />
  );
}
