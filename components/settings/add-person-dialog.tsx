'use client';
import { useState, type ReactElement } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { TextField } from '@/components/ui/field';
import { Form } from '@/components/ui/form';
import { optionalTextIn, textIn } from '@/lib/client/forms/form-data';
import { useWrite } from '@/lib/client/api/use-api';
import type { Role } from '@/lib/domain/permissions';
import { PasswordLink } from './password-link';
import { RoleField } from './role-field';

export function AddPersonDialog({ onClose }: { onClose: () => void }): ReactElement {
  const add = useWrite('POST /api/v1/users');
  const [role, setRole] = useState<Role>('trader');

  function submit(data: FormData): void {
    add.mutate({
      body: { email: textIn(data, 'email'), name: optionalTextIn(data, 'name'), role },
    });
  }

  if (add.data) {
    const { user, link } = add.data;
    return (
      <Dialog title={`Added ${user.name}`} description="Send them this link to choose a password." onClose={onClose}>
        <PasswordLink link={link} onDone={onClose} />
      </Dialog>
    );
  }
  return (
    <Dialog title="Add a person" description="No invitation is emailed: you get a link to pass on." onClose={onClose}>
      <Form
        submitLabel="Add person"
        pending={add.isPending}
        error={add.error}
        fields={['email', 'name', 'role']}
        onSubmit={submit}
        onCancel={onClose}
      >
        <TextField label="Email" name="email" type="email" autoComplete="off" required />
        <TextField label="Name (optional)" name="name" autoComplete="off" />
        <RoleField value={role} onChange={setRole} />
      </Form>
    </Dialog>
  );
}
