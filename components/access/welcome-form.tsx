'use client';
import type { ReactElement } from 'react';
import { PasswordField } from '@/components/fields/password-field';
import { TextField } from '@/components/ui/field';
import { Form } from '@/components/ui/form';
import { textIn } from '@/lib/client/forms/form-data';
import { useWrite } from '@/lib/client/api/use-api';
import type { Invitation } from '@/lib/contracts/people';
import { AccessCard } from './access-card';

const WORDING = {
  'first-head': {
    title: 'Set up your desk',
    description: 'You will be the first desk head, and can add everyone else afterwards.',
    submit: 'Create account',
  },
  user: {
    title: 'Choose your password',
    description: 'This link works once. Afterwards, sign in with your email and this password.',
    submit: 'Set password and sign in',
  },
};

export function WelcomeForm({ token, invitation }: { token: string; invitation: Invitation }): ReactElement {
  const welcome = useWrite('POST /api/v1/session/welcome');
  const invited = invitation.kind === 'user' ? invitation : undefined;
  const wording = WORDING[invitation.kind];

  function submit(data: FormData): void {
    const email = invited ? undefined : textIn(data, 'email');
    const body = { token, email, name: textIn(data, 'name'), password: textIn(data, 'password') };
    // Replaced, so that Back does not return to a spent link.
    welcome.mutate({ body }, { onSuccess: () => window.location.replace('/') });
  }

  return (
    <AccessCard title={wording.title} description={wording.description}>
      <Form
        submitLabel={wording.submit}
        pending={welcome.isPending || welcome.isSuccess}
        error={welcome.error}
        fields={['name', 'email', 'password']}
        onSubmit={submit}
      >
        <TextField
          label="Your name"
          name="name"
          autoComplete="name"
          defaultValue={invited?.name}
          autoFocus
          required
          hint="Shown beside the changes that you make."
        />
        {/* Present even when it is known, so that a password manager saves the pair. */}
        <TextField
          label="Email"
          name="email"
          type="email"
          autoComplete="username"
          defaultValue={invited?.email}
          readOnly={invited !== undefined}
          required
          className="[&_:read-only:is(input)]:bg-sunken"
        />
        <PasswordField label="Password" name="password" autoComplete="new-password" />
      </Form>
    </AccessCard>
  );
}
