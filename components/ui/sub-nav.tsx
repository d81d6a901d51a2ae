'use client';
import Link from 'next/link';
import { usePathname } from 'next/navigation';
import type { ReactElement } from 'react';

interface SubNavProps {
  label: string;
  sections: readonly { label: string; href: string }[];
}

export const TAB_CLASS =
  '-mb-px cursor-pointer border-b-2 border-transparent py-3 font-medium text-muted hover:text-ink aria-selected:border-accent aria-selected:text-ink aria-[current]:border-accent aria-[current]:text-ink sm:py-2';

/** The pages of one part of the app, as a row of tabs. */
export function SubNav({ label, sections }: SubNavProps): ReactElement {
  const pathname = usePathname();
  return (
    <nav
      aria-label={label}
      className="flex flex-wrap gap-x-2 border-b border-line max-sm:justify-between max-sm:text-[13px] sm:gap-x-5 print:hidden"
    >
      {sections.map((section) => (
        <Link
          key={section.href}
          href={section.href}
          aria-current={section.href === pathname ? 'page' : undefined}
          className={TAB_CLASS}
        >
          {section.label}
        </Link>
      ))}
    </nav>
  );
}
