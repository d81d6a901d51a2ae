'use client';
import { useState, type ReactElement } from 'react';
import { PasswordField } from '@/components/fields/password-field';
import { Card } from '@/components/ui/card';
import { Form } from '@/components/ui/form';
import { ROLE_LABELS } from '@/components/ui/labels';
import { Notice } from '@/components/ui/notice';
import { textIn } from '@/lib/client/forms/form-data';
import { useWrite } from '@/lib/client/api/use-api';
import { useSession } from '@/lib/client/api/use-session';
import { ROLE_POWERS } from './roles';

export function Account(): ReactElement {
  const { user } = useSession();
  return (
    <>
      <Card title="Your account" description="A desk head can change your name, email or role under People.">
        <dl className="grid grid-cols-[auto_1fr] gap-x-6 gap-y-2 [&_dd]:wrap-anywhere [&_dt]:text-muted">
          <dt>Name</dt>
          <dd>{user.name}</dd>
          <dt>Email</dt>
          <dd>{user.email}</dd>
          <dt>Role</dt>
          <dd>
            {ROLE_LABELS[user.role]}
            <p className="text-[13px] text-muted">{ROLE_POWERS[user.role]}</p>
          </dd>
        </dl>
      </Card>
      <Card title="Change your password" description="Your other browsers are signed out. API tokens keep working.">
        <PasswordForm email={user.email} />
      </Card>
    </>
  );
}

function PasswordForm({ email }: { email: string }): ReactElement {
  const change = useWrite('PUT /api/v1/session/password');
  // As a key, it empties the fields after each change.
  const [changes, setChanges] = useState(0);

  function submit(data: FormData): void {
    const body = { currentPassword: textIn(data, 'currentPassword'), newPassword: textIn(data, 'newPassword') };
    change.mutate({ body }, { onSuccess: () => setChanges(changes + 1) });
  }

  return (
    <Form
      submitLabel="Change password"
      pending={change.isPending}
      error={change.error}
      fields={['currentPassword', 'newPassword']}
      onSubmit={submit}
    >
      {/* Tells a password manager whose password this is. */}
      <input hidden readOnly name="email" autoComplete="username" value={email} />
      <div key={changes} className="grid gap-4 sm:grid-cols-2">
        <PasswordField label="Current password" name="currentPassword" autoComplete="current-password" />
        <PasswordField label="New password" name="newPassword" autoComplete="new-password" />
      </div>
      {change.isSuccess && <Notice tone="gain">Your password is changed.</Notice>}
    </Form>
  );
}
