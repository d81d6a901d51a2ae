'use client';
import { CircleUser } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactElement } from 'react';
import { Menu } from '@/components/ui/menu';
import { useSession } from '@/lib/client/api/use-session';

export function AccountMenu({ onSignOut }: { onSignOut: () => void }): ReactElement {
  const { user } = useSession();
  const router = useRouter();
  return (
    <Menu
      label={`Account menu: ${user.name}`}
      trigger={
        <>
          <CircleUser />
          <span className="max-w-32 truncate max-md:hidden">{user.name}</span>
        </>
      }
      items={[
        { label: 'Account', onSelect: () => router.push('/settings/account') },
        { label: 'Sign out', onSelect: onSignOut },
      ]}
    />
  );
}
