import type { ReactElement } from 'react';
import { Card } from '@/components/ui/card';
import { ROLE_LABELS } from '@/components/ui/labels';
import { ROLES, type Role } from '@/lib/domain/permissions';

export const ROLE_POWERS: Record<Role, string> = {
  head: 'Does everything, including managing people and setting what each strategy is judged by.',
  trader:
    'Reads everything, creates strategies, and logs and corrects trades for the ones they own. Cannot change a break-even, scratch band, worst day or status.',
  viewer: 'Reads everything, and changes nothing on the desk.',
};

export function Roles(): ReactElement {
  return (
    <Card title="What each role may do">
      <dl className="grid gap-x-6 sm:grid-cols-[auto_1fr] sm:gap-y-2">
        {ROLES.map((role) => (
          <div key={role} className="not-first:mt-2 sm:contents">
            <dt className="font-medium">{ROLE_LABELS[role]}</dt>
            <dd className="text-muted">{ROLE_POWERS[role]}</dd>
          </div>
        ))}
      </dl>
    </Card>
  );
}
