'use client';
import type { ReactElement, ReactNode } from 'react';
import { PageHeader } from '@/components/ui/page-header';
import { SubNav } from '@/components/ui/sub-nav';
import { useSession } from '@/lib/client/api/use-session';
import { can, type Action } from '@/lib/domain/permissions';

const SECTIONS: readonly { label: string; href: string; needs?: Action }[] = [
  { label: 'Desk', href: '/settings' },
  { label: 'Rates', href: '/settings/rates' },
  { label: 'People', href: '/settings/people', needs: 'managePeople' },
  { label: 'Notifications', href: '/settings/notifications' },
  { label: 'API tokens', href: '/settings/tokens' },
  { label: 'Account', href: '/settings/account' },
];

export function SettingsFrame({ children }: { children: ReactNode }): ReactElement {
  const { user } = useSession();
  return (
    <div className="flex w-full max-w-3xl flex-col gap-4">
      <PageHeader title="Settings" />
      <SubNav label="Settings" sections={SECTIONS.filter(({ needs }) => !needs || can(user, needs))} />
      {children}
    </div>
  );
}
