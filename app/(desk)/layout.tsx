import { HydrationBoundary } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { BELL_INPUT } from '@/components/alerts/alert-params';
import { Shell } from '@/components/shell/shell';
import { prefetch } from '@/lib/http/page';
import { getSession } from '@/lib/services/access/identify';
import { listAlerts } from '@/lib/services/alerts/alerts';

export default async function DeskLayout({ children }: { children: ReactNode }): Promise<ReactElement> {
  return (
    <HydrationBoundary state={await prefetch('GET /api/v1/session', {}, (_, user) => getSession(user))}>
      <HydrationBoundary state={await prefetch('GET /api/v1/alerts', BELL_INPUT, ({ query }) => listAlerts(query))}>
        <Shell>{children}</Shell>
      </HydrationBoundary>
    </HydrationBoundary>
  );
}
