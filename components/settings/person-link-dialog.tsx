'use client';

import type { ReactElement } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { Form } from '@/components/ui/form';
import { useWrite } from '@/lib/client/api/use-api';
import type { UserView } from '@/lib/contracts/people';
import { PasswordLink } from './password-link';

export function PersonLinkDialog({ person, onClose }: { person: UserView; onClose: () => void }): ReactElement {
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
