'use client';
import { createContext, type ReactElement, type ReactNode } from 'react';
import { problemOf, type DeskError } from '@/lib/domain/errors';
import { capitalised } from '@/lib/domain/wording/format';
import { Button } from './button';
import { Notice } from './notice';

/** The part of an error that belongs under one field, without the API's name for that field. */
export function fieldError(error: DeskError | null, field: string): string | undefined {
  return error?.field === field ? capitalised(problemOf(error)) : undefined;
}

/** The form's error, if it belongs to one of its fields. */
export const FieldFault = createContext<DeskError | null>(null);

interface FormProps {
  submitLabel: string;
  danger?: boolean;
  pending: boolean;
  error: DeskError | null;
  /** The names of the fields that show their own error. Any other error appears above the buttons. */
  fields?: readonly string[];
  onSubmit: (data: FormData) => void;
  onCancel?: () => void;
  children?: ReactNode;
}

export function Form({
  submitLabel,
  danger,
  pending,
  error,
  fields = [],
  onSubmit,
  onCancel,
  children,
}: FormProps): ReactElement {
  const inField = fields.includes(error?.field ?? '');
  return (
    <form
      // A submit before the scripts have loaded must not put a password in the address bar.
      method="post"
      className="flex flex-col gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        if (!pending) onSubmit(new FormData(event.currentTarget));
      }}
    >
      <FieldFault value={inField ? error : null}>{children}</FieldFault>
      {error && !inField && <Notice tone="loss">{error.message}</Notice>}
      <div className="flex justify-end gap-2">
        {onCancel && <Button onClick={onCancel}>Cancel</Button>}
        <Button
          type="submit"
          tone={danger ? 'danger' : 'primary'}
          aria-disabled={pending}
          className="aria-disabled:opacity-60"
        >
          {submitLabel}
        </Button>
      </div>
    </form>
  );
}
