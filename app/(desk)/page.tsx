import { HydrationBoundary } from '@tanstack/react-query';
import type { Metadata } from 'next';
import { createLoader } from 'nuqs/server';
import type { ReactElement } from 'react';
import { Leaderboard } from '@/components/leaderboard/leaderboard';
import { leaderboardInput, leaderboardParams } from '@/components/leaderboard/leaderboard-params';
import { prefetch, type PageProps } from '@/lib/http/page';
import { getLeaderboard } from '@/lib/services/standings/leaderboard';

export const metadata: Metadata = { title: 'Leaderboard' };

export default async function LeaderboardPage({ searchParams }: PageProps): Promise<ReactElement> {
  const input = leaderboardInput(await createLoader(leaderboardParams)(searchParams));
  return (
    <HydrationBoundary state={await prefetch('GET /api/v1/leaderboard', input, ({ query }) => getLeaderboard(query))}>
      <Leaderboard />
    </HydrationBoundary>
  );
}
