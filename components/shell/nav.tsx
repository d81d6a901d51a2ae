'use client';
import Link from 'next/link';
import { usePathname } from 'next/navigation';
import type { ReactElement } from 'react';

/** `covers` is the start of every address that belongs to the entry. */
const ENTRIES = [
  { label: 'Leaderboard', href: '/', covers: '/strategies' },
  { label: 'Compare', href: '/compare', covers: '/compare' },
  { label: 'Review', href: '/review', covers: '/review' },
  { label: 'Import', href: '/import', covers: '/import' },
  { label: 'Workbench', href: '/workbench', covers: '/workbench' },
  { label: 'Settings', href: '/settings', covers: '/settings' },
];

/** On a narrow screen it takes a row of its own, and wraps so that no entry is out of sight. */
export function Nav(): ReactElement {
  const pathname = usePathname();
  return (
    <nav
      aria-label="Main"
      className="flex flex-wrap max-lg:order-last max-lg:w-full max-sm:justify-between sm:max-lg:gap-x-2 max-sm:gap-x-1 max-sm:text-[clamp(11px,3.1vw,14px)] sm:-mx-1.5 xl:-mx-2.5"
    >
      {ENTRIES.map(({ label, href, covers }) => (
        <Link
          key={href}
          href={href}
          aria-current={pathname === href || pathname.startsWith(covers) ? 'page' : undefined}
          className="group font-medium whitespace-nowrap text-muted -outline-offset-2 hover:text-ink aria-[current]:text-ink sm:px-1.5 xl:px-2.5"
        >
          <span className="flex h-10 items-center border-y-2 border-transparent group-aria-[current]:border-b-accent lg:h-14">
            {label}
          </span>
        </Link>
      ))}
    </nav>
  );
}
