import type { ReactElement } from 'react';
import { TextField } from '@/components/ui/field';
import { optionalTextIn } from '@/lib/client/forms/form-data';
import { invalid } from '@/lib/domain/errors';

export function triedInForm(form: FormData): number | undefined {
  const text = optionalTextIn(form, 'tried');
  if (text === undefined) return undefined;
  if (!/^(\d+|\d{1,3}(,\d{3})+)$/.test(text)) throw invalid('tried', 'must be a whole number');
  return Number(text.replaceAll(',', ''));
}

export function TriedField({ tried }: { tried?: number }): ReactElement {
  return (
    <TextField
      name="tried"
      label="Variants tried"
      hint="Count those that were never imported too. Only a desk head can lower it later."
      inputMode="numeric"
      autoComplete="off"
      defaultValue={tried}
      placeholder="Only those on record"
    />
  );
}
