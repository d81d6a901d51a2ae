import { HydrationBoundary } from '@tanstack/react-query';
import type { Metadata } from 'next';
import { createLoader } from 'nuqs/server';
import type { ReactElement } from 'react';
import { alertParams, alertsInput } from '@/components/alerts/alert-params';
import { AlertsScreen } from '@/components/alerts/alerts-screen';
import { prefetch, type PageProps } from '@/lib/http/page';
import { listAlerts } from '@/lib/services/alerts/alerts';

export const metadata: Metadata = { title: 'Alerts' };

export default async function AlertsPage({ searchParams }: PageProps): Promise<ReactElement> {
  const input = alertsInput(await createLoader(alertParams)(searchParams));
  const state = await prefetch('GET /api/v1/alerts', input, ({ query }) => listAlerts(query));
  return (
    <HydrationBoundary state={state}>
      <AlertsScreen />
    </HydrationBoundary>
  );
}
