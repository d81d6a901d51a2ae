'use client';
import Link from 'next/link';
import { usePathname } from 'next/navigation';
import type { ReactElement } from 'react';

/** `covers` is the start of every address that belongs to the entry. */
const ENTRIES = [
  { label: 'Leaderboard', href: '/', covers: '/strategies' },
  { label: 'Desk', href: '/desk', covers: '/traders' },
  { label: 'Compare', href: '/compare', covers: '/compare' },
  { label: 'Review', href: '/review', covers: '/review' },
  { label: 'Trades', href: '/trades', covers: '/trades' },
  { label: 'Import', href: '/import', covers: '/import' },
  { label: 'Workbench', href: '/workbench', covers: '/workbench' },
  { label: 'Settings', href: '/settings', covers: '/settings' },
];

/** On a narrow screen it takes a row of its own, and on a phone two, so that no entry is out of sight. */
export function Nav(): ReactElement {
  const pathname = usePathname();
  return (
    <nav
      aria-label="Main"
      className="flex flex-wrap max-xl:order-last max-xl:w-full max-sm:grid max-sm:grid-cols-[repeat(4,auto)] max-sm:justify-between sm:-mx-2"
    >
      {ENTRIES.map(({ label, href, covers }) => (
        <Link
          key={href}
          href={href}
          aria-current={pathname === href || pathname.startsWith(covers) ? 'page' : undefined}
          className="group font-medium whitespace-nowrap text-muted -outline-offset-2 hover:text-ink aria-[current]:text-ink sm:px-2"
        >
          <span className="flex h-9 w-fit items-center border-y-2 border-transparent group-aria-[current]:border-b-accent sm:h-10 xl:h-14">
            {label}
          </span>
        </Link>
      ))}
    </nav>
  );
}
