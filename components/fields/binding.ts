import type { ChangeEvent } from 'react';
import { fieldError } from '@/components/ui/form';
import type { DeskError } from '@/lib/domain/errors';

interface Binding {
  value: string;
  error: string | undefined;
  onChange: (event: ChangeEvent<{ value: string }>) => void;
}

/** Ties controls to a draft's fields, which are named as the API names them so that each finds its own error. */
export function binder<Name extends string>(
  draft: Record<Name, string>,
  error: DeskError | null,
  edit: (name: Name, text: string) => void,
): (name: Name) => Binding {
  return (name) => ({
    value: draft[name],
    error: fieldError(error, name),
    onChange: (event) => edit(name, event.target.value),
  });
}
