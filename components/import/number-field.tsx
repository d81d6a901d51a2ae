import type { ReactElement } from 'react';
import { TextField } from '@/components/ui/field';
import { isNumeral } from './answering';

interface NumberFieldProps {
  label: string;
  className?: string;
  value: string;
  onType: (text: string) => void;
}

export function NumberField({ onType, ...field }: NumberFieldProps): ReactElement {
  // A sign or a point at the end is a number half typed.
  const isWrong = !isNumeral(`${field.value}0`);
  return (
    <TextField
      {...field}
      autoComplete="off"
      maxLength={24}
      error={isWrong ? 'Write a number such as 12.5, with no commas.' : undefined}
      onChange={({ currentTarget: { value } }) => onType(value.trim())}
    />
  );
}
