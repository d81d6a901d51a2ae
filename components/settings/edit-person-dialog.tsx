'use client';
import { useState, type ReactElement } from 'react';
import { TextField } from '@/components/ui/field';
import { FormDialog } from '@/components/ui/form-dialog';
import { Notice } from '@/components/ui/notice';
import { textIn } from '@/lib/client/forms/form-data';
import { useWrite } from '@/lib/client/api/use-api';
import { useSession } from '@/lib/client/api/use-session';
import type { UserView } from '@/lib/contracts/people';
import { RoleField } from './role-field';

export function EditPersonDialog({ person, onClose }: { person: UserView; onClose: () => void }): ReactElement {
  const { user } = useSession();
  const change = useWrite('PATCH /api/v1/users/{id}');
  const [role, setRole] = useState(person.role);
  const [typedEmail, setTypedEmail] = useState(person.email);
  const email = typedEmail.trim().toLowerCase();

  function submit(data: FormData): void {
    const name = textIn(data, 'name').trim();
    // Only what was edited is sent, so that a rename cannot undo another head's change of role.
    const body = {
      ...(name !== person.name && { name }),
      ...(email !== person.email && { email }),
      ...(role !== person.role && { role }),
    };
    if (Object.keys(body).length === 0) onClose();
    else change.mutate({ params: { id: person.id }, body }, { onSuccess: onClose });
  }

  return (
    <FormDialog
      title={`Edit ${person.name}`}
      description="The history keeps the name that they had at the time."
      onClose={onClose}
      submitLabel="Save"
      pending={change.isPending}
      error={change.error}
      fields={['name', 'email', 'role']}
      onSubmit={submit}
    >
      <TextField label="Name" name="name" defaultValue={person.name} autoComplete="off" required />
      <TextField
        label="Email"
        name="email"
        type="email"
        value={typedEmail}
        onChange={(event) => setTypedEmail(event.currentTarget.value)}
        autoComplete="off"
        required
      />
      {email !== person.email && (
        <Notice tone="caution">
          {person.hasPassword
            ? 'The new email signs in with the same password. Any unused password link stops working.'
            : 'Their invitation stops working. Make them a new password link afterwards.'}
        </Notice>
      )}
      <RoleField value={role} onChange={setRole} />
      {person.id === user.id && role !== person.role && (
        <Notice tone="caution">This is you. Only another desk head could give you the role back.</Notice>
      )}
    </FormDialog>
  );
}
