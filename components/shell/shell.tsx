'use client';
import { useMutation } from '@tanstack/react-query';
import clsx from 'clsx';
import Image from 'next/image';
import Link from 'next/link';
import type { ReactElement, ReactNode } from 'react';
import { AlertBell } from '@/components/alerts/alert-bell';
import { LogTradeButton } from '@/components/log-trade/log-trade-button';
import { LogTradeProvider } from '@/components/log-trade/log-trade-provider';
import { OutboxBanner } from '@/components/log-trade/outbox-banner';
import { Notice } from '@/components/ui/notice';
import { api } from '@/lib/client/api/api';
import { useLive } from '@/lib/client/live/use-live';
import { useSession } from '@/lib/client/api/use-session';
import { SYNTHETIC_NOTICE } from '@/lib/domain/wording/demo-words';
import { AccountMenu } from './account-menu';
import { ConnectionStatus } from './connection-status';
import { Nav } from './nav';

const COLUMN = 'mx-auto w-full max-w-[1400px] px-3 sm:px-6';
const BANNER = 'px-3 py-1 text-center text-xs font-medium';

/** The frame around every signed-in page. */
export function Shell({ children }: { children: ReactNode }): ReactElement {
  const { desk } = useSession();
  const connection = useLive();
  const signOut = useMutation({
    mutationFn: () => api('DELETE /api/v1/session', {}),
    // A full page load, so that nothing of the desk stays in memory.
    onSuccess: () => location.replace('/sign-in'),
  });

  return (
    <LogTradeProvider>
      <header className="border-b border-line bg-surface print:border-0">
        <a href="#main" className="fixed top-2 left-2 z-50 rounded-md bg-surface px-3 py-2 not-focus:sr-only">
          Skip to content
        </a>
        {/* Printed too: a synthetic record on paper must not pass for a real one. */}
        {desk.synthetic && <p className={clsx(BANNER, 'bg-accent-wash text-accent')}>{SYNTHETIC_NOTICE}</p>}
        <div className={clsx(COLUMN, 'flex flex-wrap items-center gap-x-3 lg:gap-x-8 print:hidden')}>
          <Link href="/" className="flex h-14 min-w-0 items-center gap-2 max-lg:flex-1 lg:max-w-52">
            <Image src="/icon.svg" alt="" width={28} height={28} unoptimized loading="eager" />
            <span className="min-w-0 leading-tight">
              <span className="block font-semibold tracking-tight">Edgebook</span>
              <span className="block truncate text-xs text-muted">{desk.name}</span>
            </span>
          </Link>
          <Nav />
          <div className="ml-auto flex items-center gap-1.5 sm:gap-3">
            <ConnectionStatus connection={connection} />
            <AlertBell />
            <LogTradeButton />
            <AccountMenu onSignOut={() => signOut.mutate()} />
          </div>
        </div>
      </header>
      <div role="status" className="sticky top-0 z-20 print:hidden">
        {connection === 'lost' && (
          <p className={clsx(BANNER, 'bg-caution-wash text-caution')}>
            The connection is lost, so these figures may be out of date. Trying again…
          </p>
        )}
        <OutboxBanner />
      </div>
      <main id="main" tabIndex={-1} className={clsx(COLUMN, 'flex flex-col gap-4 py-5 outline-none sm:py-6 print:p-0')}>
        {signOut.error && <Notice tone="loss">Signing out failed. {signOut.error.message}</Notice>}
        {children}
      </main>
    </LogTradeProvider>
  );
}
