'use client';
import type { ComponentProps, ReactElement } from 'react';
import { SelectField } from '@/components/ui/field';
import { useRead } from '@/lib/client/api/use-api';
import type { StrategyView } from '@/lib/contracts/strategies';
import { can } from '@/lib/domain/permissions';

interface OwnerFieldProps extends ComponentProps<'select'> {
  /** Its present owner is offered even if they could no longer be chosen. */
  strategy?: Pick<StrategyView, 'ownerId' | 'owner'>;
  error?: string;
}

export function OwnerField({ strategy, error, children, ...select }: OwnerFieldProps): ReactElement {
  const people = useRead('GET /api/v1/users', {}, { enabled: !select.disabled });
  const others = people.data?.users.filter(
    (user) => user.id !== strategy?.ownerId && !user.disabled && can(user, 'writeTrades'),
  );
  return (
    <SelectField
      {...select}
      label="Owner"
      name="ownerId"
      hint="The trader who may log and change its trades."
      error={error ?? people.error?.message}
    >
      {children}
      <option value="">No owner</option>
      {strategy?.ownerId && <option value={strategy.ownerId}>{strategy.owner}</option>}
      {others?.map((user) => (
        <option key={user.id} value={user.id}>
          {user.name}
        </option>
      ))}
    </SelectField>
  );
}
