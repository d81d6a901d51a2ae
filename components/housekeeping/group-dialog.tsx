'use client';
import { useRouter } from 'next/navigation';
import type { ReactElement } from 'react';
import { FamilyNameField } from '@/components/families/family-name-field';
import { TriedField, triedInForm } from '@/components/families/tried-field';
import { FormDialog } from '@/components/ui/form-dialog';
import { familyAddress } from '@/lib/client/addresses/family-params';
import { useWrite } from '@/lib/client/api/use-api';
import { textIn } from '@/lib/client/forms/form-data';
import { useDraftWrite } from '@/lib/client/forms/use-draft-write';
import { countOf, namesOf, type TidyDialogProps } from './tidied';

export function GroupDialog({ strategies, onClose, onDone }: TidyDialogProps): ReactElement {
  const router = useRouter();
  const { pending, error, send } = useDraftWrite(useWrite('POST /api/v1/families'), ({ id }) => {
    onDone({ isGone: false });
    router.push(familyAddress(id));
  });
  const ids = strategies.map(({ id }) => id);
  return (
    <FormDialog
      title={`Group ${countOf(strategies)} into a family`}
      description={namesOf(strategies)}
      onClose={onClose}
      submitLabel="Group"
      pending={pending}
      error={error}
      fields={['name', 'tried']}
      onSubmit={(form) => send(() => ({ body: { ids, name: textIn(form, 'name'), tried: triedInForm(form) } }))}
    >
      <p>
        Their backtests will be judged together, allowing for how many were tried. Only a desk head can take one out
        again.
      </p>
      <FamilyNameField
        required
        name="name"
        hint="A new name, or a family to add them to."
        defaultValue={strategies.find(({ family }) => family)?.family?.name}
      />
      <TriedField />
    </FormDialog>
  );
}
