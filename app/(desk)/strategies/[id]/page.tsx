import { HydrationBoundary } from '@tanstack/react-query';
import type { Metadata } from 'next';
import { createLoader } from 'nuqs/server';
import type { ReactElement } from 'react';
import { StrategyPage } from '@/components/strategy/strategy-page';
import { standingInput, strategyParams } from '@/lib/client/addresses/strategy-params';
import { prefetch, type PageProps } from '@/lib/http/page';
import { getStanding } from '@/lib/services/standings/standing';

export const metadata: Metadata = { title: 'Strategy' };

export default async function Page({ params, searchParams }: PageProps<{ id: string }>): Promise<ReactElement> {
  const id = Number((await params).id);
  const input = standingInput(id, await createLoader(strategyParams)(searchParams));
  return (
    <HydrationBoundary
      state={await prefetch('GET /api/v1/strategies/{id}', input, ({ query }) => getStanding(id, query))}
    >
      <StrategyPage id={id} />
    </HydrationBoundary>
  );
}
