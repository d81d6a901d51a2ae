import { HydrationBoundary } from '@tanstack/react-query';
import type { Metadata } from 'next';
import { createLoader } from 'nuqs/server';
import type { ReactElement } from 'react';
import { DeskScreen } from '@/components/desk/desk-screen';
import { deskParams, summaryQuery } from '@/lib/client/addresses/desk-params';
import { prefetch, type PageProps } from '@/lib/http/page';
import { getSummary } from '@/lib/services/totals/summary';

export const metadata: Metadata = { title: 'Desk' };

export default async function DeskPage({ searchParams }: PageProps): Promise<ReactElement> {
  const input = { query: summaryQuery(await createLoader(deskParams)(searchParams)) };
  return (
    <HydrationBoundary state={await prefetch('GET /api/v1/summary', input, ({ query }) => getSummary(query))}>
      <DeskScreen />
    </HydrationBoundary>
  );
}
