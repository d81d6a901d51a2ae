'use client';

import type { ReactElement } from 'react';
import { FormDialog } from '@/components/ui/form-dialog';
import { useWrite } from '@/lib/client/api/use-api';
import type { UserView } from '@/lib/contracts/people';

const DISABLING =
  'They are signed out, and their API tokens and any password link stop working. Their strategies and trades stay, and you can enable them again.';
const ENABLING =
  'They can sign in again, and any API tokens that are not revoked work again. If they have no password, make them a new link.';

export function PersonAccessDialog({ person, onClose }: { person: UserView; onClose: () => void }): ReactElement {
  const change = useWrite('PATCH /api/v1/users/{id}');
  const disabled = !person.disabled;
  const verb = disabled ? 'Disable' : 'Enable';
  return (
    <FormDialog
      title={`${verb} ${person.name}?`}
      description={disabled ? DISABLING : ENABLING}
      onClose={onClose}
      submitLabel={verb}
      danger={disabled}
      pending={change.isPending}
      error={change.error}
      onSubmit={() => change.mutate({ params: { id: person.id }, body: { disabled } }, { onSuccess: onClose })}
    />
  );
}
