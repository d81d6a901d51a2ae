'use client';
import { useState, type ReactElement } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { TextField } from '@/components/ui/field';
import { fieldError, Form } from '@/components/ui/form';
import { Notice } from '@/components/ui/notice';
import { useWrite } from '@/lib/client/use-api';
import { useSession } from '@/lib/client/use-session';
import type { UserView } from '@/lib/contracts/people';
import { PasswordLink } from './password-link';
import { RoleField } from './role-field';

interface PersonDialogProps {
  person: UserView;
  onClose: () => void;
}

export function EditPersonDialog({ person, onClose }: PersonDialogProps): ReactElement {
  const { user } = useSession();
  const change = useWrite('PATCH /api/v1/users/{id}');
  const [role, setRole] = useState(person.role);

  function submit(data: FormData): void {
    const name = String(data.get('name')).trim();
    // Only what was edited is sent, so that a rename cannot undo another head's change of role.
    const body = { ...(name !== person.name && { name }), ...(role !== person.role && { role }) };
    if (Object.keys(body).length === 0) onClose();
    else change.mutate({ params: { id: person.id }, body }, { onSuccess: onClose });
  }

  return (
    <Dialog
      title={`Edit ${person.name}`}
      description={<span className="wrap-anywhere">{person.email}</span>}
      onClose={onClose}
    >
      <Form
        submitLabel="Save"
        pending={change.isPending}
        error={change.error}
        fields={['name', 'role']}
        onSubmit={submit}
        onCancel={onClose}
      >
        <TextField
          label="Name"
          name="name"
          defaultValue={person.name}
          autoComplete="off"
          required
          error={fieldError(change.error, 'name')}
        />
        <RoleField value={role} onChange={setRole} error={fieldError(change.error, 'role')} />
        {person.id === user.id && role !== person.role && (
          <Notice tone="caution">This is you. Only another desk head could give you the role back.</Notice>
        )}
      </Form>
    </Dialog>
  );
}

const DISABLING =
  'They are signed out and their API tokens stop working. Their strategies and trades stay, and you can enable them again.';
const ENABLING = 'They can sign in again, and any API tokens that are not revoked work again.';

export function PersonAccessDialog({ person, onClose }: PersonDialogProps): ReactElement {
  const change = useWrite('PATCH /api/v1/users/{id}');
  const disabled = !person.disabled;
  const verb = disabled ? 'Disable' : 'Enable';
  return (
    <Dialog title={`${verb} ${person.name}?`} description={disabled ? DISABLING : ENABLING} onClose={onClose}>
      <Form
        submitLabel={verb}
        danger={disabled}
        pending={change.isPending}
        error={change.error}
        onSubmit={() => change.mutate({ params: { id: person.id }, body: { disabled } }, { onSuccess: onClose })}
        onCancel={onClose}
      />
    </Dialog>
  );
}

export function PersonLinkDialog({ person, onClose }: PersonDialogProps): ReactElement {
  const make = useWrite('POST /api/v1/users/{id}/link');
  return (
    <Dialog
      title={`New password link for ${person.name}`}
      description="For a forgotten password or a lost invitation. Any earlier link of theirs stops working."
      onClose={onClose}
    >
      {make.data ? (
        <PasswordLink link={make.data} onDone={onClose} />
      ) : (
        <Form
          submitLabel="Make link"
          pending={make.isPending}
          error={make.error}
          onSubmit={() => make.mutate({ params: { id: person.id } })}
          onCancel={onClose}
        />
      )}
    </Dialog>
  );
}
