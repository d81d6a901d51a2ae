'use client';
import { Bell } from 'lucide-react';
import Link from 'next/link';
import { usePathname } from 'next/navigation';
import type { ReactElement } from 'react';
import { useRead } from '@/lib/client/api/use-api';
import { formatCount } from '@/lib/domain/wording/format';
import { BELL_INPUT } from './alert-params';

const MOST_SHOWN = 99;

export function AlertBell(): ReactElement {
  const open = useRead('GET /api/v1/alerts', BELL_INPUT).data?.open ?? 0;
  return (
    <Link
      href="/alerts"
      prefetch={false}
      aria-label={open > 0 ? `Alerts: ${formatCount(open)} open` : 'Alerts'}
      aria-current={usePathname() === '/alerts' ? 'page' : undefined}
      className="relative flex h-11 w-9 shrink-0 items-center justify-center rounded-md text-muted hover:bg-sunken hover:text-ink aria-[current]:bg-sunken aria-[current]:text-ink sm:h-9"
    >
      <Bell className="size-4" />
      {open > 0 && (
        <span className="absolute top-1 left-4.5 min-w-4 rounded-full bg-loss px-1 text-center text-[11px] leading-4 font-semibold text-surface tabular-nums sm:top-0">
          {open > MOST_SHOWN ? `${MOST_SHOWN}+` : open}
        </span>
      )}
    </Link>
  );
}
