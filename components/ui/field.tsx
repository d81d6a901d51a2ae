'use client';
import clsx from 'clsx';
import { use, useId, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import { fieldError, FieldFault } from './form';

// 16px on phones, where anything smaller makes the browser zoom in on focus.
export const CONTROL_CLASS =
  'h-11 min-w-0 rounded-md border border-edge/70 bg-surface px-2.5 text-base placeholder:text-muted focus-visible:outline-offset-0 disabled:bg-sunken disabled:text-muted aria-invalid:border-loss aria-invalid:outline-loss sm:h-9 sm:text-sm';

export interface Labelling {
  label: string;
  hint?: ReactNode;
  /** Not needed by a named field in a `Form`, which finds its own. */
  error?: string;
}

interface ControlProps {
  id: string;
  name: string | undefined;
  'aria-invalid': boolean;
  'aria-describedby': string | undefined;
}

interface FieldProps extends Labelling {
  name?: string;
  className?: string;
  children: (control: ControlProps) => ReactNode;
}

/** Ties a label, and a hint or an error, to any control. */
export function Field({ label, name, hint, error: given, className, children }: FieldProps): ReactElement {
  const id = useId();
  const error = given ?? (name ? fieldError(use(FieldFault), name) : undefined);
  const noteId = (error ?? hint) ? `${id}-note` : undefined;
  return (
    <div className={clsx('flex min-w-0 flex-col gap-1', className)}>
      <label htmlFor={id} className="text-[13px] font-medium">
        {label}
      </label>
      {children({ id, name, 'aria-invalid': error !== undefined, 'aria-describedby': noteId })}
      {noteId && (
        <p
          id={noteId}
          role={error ? 'alert' : undefined}
          className={clsx('text-[13px]', error ? 'text-loss' : 'text-muted')}
        >
          {error ?? hint}
        </p>
      )}
    </div>
  );
}

export function TextField({
  label,
  name,
  hint,
  error,
  className,
  ...input
}: Labelling & ComponentProps<'input'>): ReactElement {
  return (
    <Field label={label} name={name} hint={hint} error={error} className={className}>
      {(control) => <input {...control} {...input} className={CONTROL_CLASS} />}
    </Field>
  );
}

export function SelectField({
  label,
  name,
  hint,
  error,
  className,
  ...select
}: Labelling & ComponentProps<'select'>): ReactElement {
  return (
    <Field label={label} name={name} hint={hint} error={error} className={className}>
      {(control) => <select {...control} {...select} className={CONTROL_CLASS} />}
    </Field>
  );
}

export function OptionList({ labels }: { labels: Record<string, string> }): ReactElement[] {
  return Object.entries(labels).map(([value, label]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));
}

/** `className` sizes the text area itself. */
export function TextAreaField({
  label,
  name,
  hint,
  error,
  className,
  ...area
}: Labelling & ComponentProps<'textarea'>): ReactElement {
  return (
    <Field label={label} name={name} hint={hint} error={error}>
      {(control) => <textarea {...control} {...area} className={clsx(CONTROL_CLASS, className)} />}
    </Field>
  );
}
