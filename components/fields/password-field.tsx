'use client';
import clsx from 'clsx';
import { Eye, EyeOff } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { CONTROL_CLASS, Field } from '@/components/ui/field';
import { MIN_PASSWORD_LENGTH } from '@/lib/domain/permissions';

interface PasswordFieldProps {
  label: string;
  name: string;
  autoComplete: 'current-password' | 'new-password';
}

const ADVICE = `At least ${MIN_PASSWORD_LENGTH} characters. A few unrelated words work well.`;

export function PasswordField({ label, name, autoComplete }: PasswordFieldProps): ReactElement {
  const [shown, setShown] = useState(false);
  const isNew = autoComplete === 'new-password';
  const Icon = shown ? EyeOff : Eye;
  return (
    <Field label={label} name={name} hint={isNew ? ADVICE : undefined}>
      {(control) => (
        <div className="relative">
          {/* No maxLength: it would cut a pasted password short without a word. */}
          <input
            {...control}
            type={shown ? 'text' : 'password'}
            autoComplete={autoComplete}
            autoCapitalize="none"
            spellCheck={false}
            required
            minLength={isNew ? MIN_PASSWORD_LENGTH : undefined}
            className={clsx(CONTROL_CLASS, 'w-full pr-11')}
          />
          <button
            type="button"
            aria-label={`${shown ? 'Hide' : 'Show'} ${label.toLowerCase()}`}
            onClick={() => setShown(!shown)}
            className="absolute inset-y-0 right-0 grid w-11 place-items-center rounded-md text-muted hover:text-ink focus-visible:outline-offset-0"
          >
            <Icon className="size-4" />
          </button>
        </div>
      )}
    </Field>
  );
}
