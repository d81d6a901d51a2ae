import { HydrationBoundary } from '@tanstack/react-query';
import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { FrozenReviewScreen } from '@/components/review/frozen-review';
import { prefetch, type PageProps } from '@/lib/http/page';
import { getReview } from '@/lib/services/review/reviews';

export const metadata: Metadata = { title: 'Frozen review' };

export default async function FrozenReviewPage({ params }: PageProps<{ id: string }>): Promise<ReactElement> {
  const id = Number((await params).id);
  return (
    <HydrationBoundary state={await prefetch('GET /api/v1/reviews/{id}', { params: { id } }, () => getReview(id))}>
      <FrozenReviewScreen id={id} />
    </HydrationBoundary>
  );
}
