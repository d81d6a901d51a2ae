import type { ComponentProps, ReactElement } from 'react';
import { TextField } from '@/components/ui/field';

type NumberFieldProps = Omit<ComponentProps<typeof TextField>, 'onChange'> & { onChange: (text: string) => void };

/** A text field, since a number field hides what was typed when it cannot read it. */
export function NumberField({ onChange, ...field }: NumberFieldProps): ReactElement {
  return (
    <TextField inputMode="decimal" autoComplete="off" {...field} onChange={(event) => onChange(event.target.value)} />
  );
}
