import type { ReactElement } from 'react';
import { OptionList, SelectField } from '@/components/ui/field';
import { ROLE_LABELS } from '@/components/ui/labels';
import type { Role } from '@/lib/domain/permissions';
import { ROLE_POWERS } from './roles';

interface RoleFieldProps {
  value: Role;
  onChange: (role: Role) => void;
}

export function RoleField({ value, onChange }: RoleFieldProps): ReactElement {
  return (
    <SelectField
      label="Role"
      name="role"
      value={value}
      onChange={(event) => onChange(event.target.value as Role)}
      hint={ROLE_POWERS[value]}
    >
      <OptionList labels={ROLE_LABELS} />
    </SelectField>
  );
}
