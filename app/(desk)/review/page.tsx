import { HydrationBoundary } from '@tanstack/react-query';
import type { Metadata } from 'next';
import { createLoader } from 'nuqs/server';
import type { ReactElement } from 'react';
import { ReviewScreen } from '@/components/review/review-screen';
import { reviewInput, reviewParams } from '@/components/review/review-params';
import { prefetch, type PageProps } from '@/lib/http/page';
import { getReviewChanges } from '@/lib/services/review/changes';

export const metadata: Metadata = { title: 'Review' };

export default async function ReviewPage({ searchParams }: PageProps): Promise<ReactElement> {
  const input = reviewInput(await createLoader(reviewParams)(searchParams));
  const state = await prefetch('GET /api/v1/review', input, ({ query }, user) => getReviewChanges(user, query));
  return (
    <HydrationBoundary state={state}>
      <ReviewScreen />
    </HydrationBoundary>
  );
}
