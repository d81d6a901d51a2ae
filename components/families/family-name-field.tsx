'use client';
import { useId, type ComponentProps, type ReactElement } from 'react';
import { TextField } from '@/components/ui/field';
import { useRead } from '@/lib/client/api/use-api';
import { MAX_NAME_LENGTH } from '@/lib/domain/ledger/strategy';

/** Takes a new name, and suggests those of the families that there are. */
export function FamilyNameField(field: Omit<ComponentProps<typeof TextField>, 'label'>): ReactElement {
  const listId = useId();
  const families = useRead('GET /api/v1/families', {}).data?.families ?? [];
  return (
    <>
      <TextField label="Family" list={listId} autoComplete="off" maxLength={MAX_NAME_LENGTH} {...field} />
      <datalist id={listId}>
        {families.map(({ id, name }) => (
          <option key={id} value={name} />
        ))}
      </datalist>
    </>
  );
}
