'use client';
import type { ReactElement } from 'react';
import { PasswordField } from '@/components/fields/password-field';
import { TextField } from '@/components/ui/field';
import { Form } from '@/components/ui/form';
import { textIn } from '@/lib/client/forms/form-data';
import { useWrite } from '@/lib/client/api/use-api';
import { AccessCard } from './access-card';
import { LinkAdvice } from './link-advice';

/** `next` must be a path on this site. */
export function SignInForm({ next }: { next: string }): ReactElement {
  const signIn = useWrite('POST /api/v1/session');

  function submit(data: FormData): void {
    const body = { email: textIn(data, 'email'), password: textIn(data, 'password') };
    // A full load, so that nothing cached for the last person survives.
    signIn.mutate({ body }, { onSuccess: () => window.location.replace(next) });
  }

  return (
    <AccessCard title="Sign in">
      <Form
        submitLabel="Sign in"
        pending={signIn.isPending || signIn.isSuccess}
        error={signIn.error}
        fields={['email', 'password']}
        onSubmit={submit}
      >
        <TextField label="Email" name="email" type="email" autoComplete="username" autoFocus required />
        <PasswordField label="Password" name="password" autoComplete="current-password" />
      </Form>
      <p className="text-[13px] leading-relaxed text-muted">
        Forgotten your password? <LinkAdvice />
      </p>
      <p className="text-[13px] leading-relaxed text-muted">
        Setting up a new desk? Open the link that Edgebook printed when it started.
      </p>
    </AccessCard>
  );
}
