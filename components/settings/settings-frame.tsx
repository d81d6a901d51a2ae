'use client';
import Link from 'next/link';
import { usePathname } from 'next/navigation';
import type { ReactElement, ReactNode } from 'react';
import { PageHeader } from '@/components/ui/page-header';
import { useSession } from '@/lib/client/use-session';
import { can, type Action } from '@/lib/domain/permissions';

const SECTIONS: readonly { label: string; href: string; needs?: Action }[] = [
  { label: 'Desk', href: '/settings' },
  { label: 'People', href: '/settings/people', needs: 'managePeople' },
  { label: 'API tokens', href: '/settings/tokens' },
  { label: 'Account', href: '/settings/account' },
];

export function SettingsFrame({ children }: { children: ReactNode }): ReactElement {
  const { user } = useSession();
  const pathname = usePathname();
  return (
    <div className="mx-auto flex w-full max-w-3xl flex-col gap-4">
      <PageHeader title="Settings" />
      <nav aria-label="Settings" className="flex flex-wrap gap-x-5 border-b border-line">
        {SECTIONS.filter(({ needs }) => !needs || can(user, needs)).map(({ label, href }) => (
          <Link
            key={href}
            href={href}
            aria-current={href === pathname ? 'page' : undefined}
            className="-mb-px border-b-2 border-transparent py-3 font-medium text-muted hover:text-ink aria-[current]:border-accent aria-[current]:text-ink sm:py-2"
          >
            {label}
          </Link>
        ))}
      </nav>
      {children}
    </div>
  );
}
