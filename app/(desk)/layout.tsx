import { HydrationBoundary } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { Shell } from '@/components/shell/shell';
import { prefetch } from '@/lib/http/page';
import { getSession } from '@/lib/services/access/identify';

export default async function DeskLayout({ children }: { children: ReactNode }): Promise<ReactElement> {
  return (
    <HydrationBoundary state={await prefetch('GET /api/v1/session', {}, (_, user) => getSession(user))}>
      <Shell>{children}</Shell>
    </HydrationBoundary>
  );
}
