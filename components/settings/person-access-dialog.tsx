'use client';

import type { ReactElement } from 'react';
import { SelectField } from '@/components/ui/field';
import { FormDialog } from '@/components/ui/form-dialog';
import { useRead, useWrite } from '@/lib/client/api/use-api';
import type { UserView } from '@/lib/contracts/people';
import { can } from '@/lib/domain/permissions';
import { formatCount, plural } from '@/lib/domain/wording/format';

const DISABLING =
  'They are signed out, and their API tokens and any password link stop working. Their trades stay, and you can enable them again.';
const ENABLING =
  'They can sign in again, and any API tokens that are not revoked work again. If they have no password, make them a new link.';

function HandToField({ leaver }: { leaver: UserView }): ReactElement | null {
  const people = useRead('GET /api/v1/users', {}).data?.users ?? [];
  const strategies = useRead('GET /api/v1/strategies', { query: { archived: 'include' } }).data?.strategies ?? [];
  const theirs = strategies.filter(({ ownerId }) => ownerId === leaver.id);
  if (theirs.length === 0) return null;
  const active = theirs.filter(({ status }) => status === 'active').length;
  return (
    <SelectField
      name="handTo"
      label={`Hand on their ${plural(theirs.length, 'strategy', 'strategies')} (${formatCount(active)} active)`}
      hint={`The P&L so far stays with ${leaver.name}.`}
    >
      <option value="">Leave with {leaver.name}</option>
      {people
        .filter((person) => person.id !== leaver.id && !person.disabled && can(person, 'writeTrades'))
        .map(({ id, name }) => (
          <option key={id} value={id}>
            Hand to {name}
          </option>
        ))}
    </SelectField>
  );
}

export function PersonAccessDialog({ person, onClose }: { person: UserView; onClose: () => void }): ReactElement {
  const change = useWrite('PATCH /api/v1/users/{id}');
  const disabled = !person.disabled;
  const verb = disabled ? 'Disable' : 'Enable';
  const submit = (form: FormData): void => {
    const handTo = (form.get('handTo') as string | null) || undefined;
    change.mutate({ params: { id: person.id }, body: { disabled, handTo } }, { onSuccess: onClose });
  };
  return (
    <FormDialog
      title={`${verb} ${person.name}?`}
      description={disabled ? DISABLING : ENABLING}
      onClose={onClose}
      submitLabel={verb}
      danger={disabled}
      pending={change.isPending}
      error={change.error}
      fields={['handTo']}
      onSubmit={submit}
    >
      {disabled && <HandToField leaver={person} />}
    </FormDialog>
  );
}
