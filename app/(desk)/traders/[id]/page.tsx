import { HydrationBoundary } from '@tanstack/react-query';
import type { Metadata } from 'next';
import { createLoader } from 'nuqs/server';
import type { ReactElement } from 'react';
import { TraderScreen } from '@/components/desk/trader-screen';
import { deskParams, summaryQuery } from '@/lib/client/addresses/desk-params';
import { prefetch, type PageProps } from '@/lib/http/page';
import { getTrader } from '@/lib/services/totals/trader';

export const metadata: Metadata = { title: 'Trader' };

export default async function TraderPage({ params, searchParams }: PageProps<{ id: string }>): Promise<ReactElement> {
  const { id } = await params;
  const input = { params: { id }, query: summaryQuery(await createLoader(deskParams)(searchParams)) };
  return (
    <HydrationBoundary state={await prefetch('GET /api/v1/traders/{id}', input, ({ query }) => getTrader(id, query))}>
      <TraderScreen id={id} />
    </HydrationBoundary>
  );
}
