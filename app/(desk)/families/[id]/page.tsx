import { HydrationBoundary } from '@tanstack/react-query';
import type { Metadata } from 'next';
import { createLoader } from 'nuqs/server';
import type { ReactElement } from 'react';
import { FamilyPage } from '@/components/families/family-page';
import { familyInput } from '@/lib/client/addresses/family-params';
import { periodParams } from '@/lib/client/addresses/period-params';
import { prefetch, type PageProps } from '@/lib/http/page';
import { getFamily } from '@/lib/services/families/family-standing';

export const metadata: Metadata = { title: 'Family' };

export default async function Page({ params, searchParams }: PageProps<{ id: string }>): Promise<ReactElement> {
  const id = Number((await params).id);
  const input = familyInput(id, await createLoader(periodParams)(searchParams));
  return (
    <HydrationBoundary state={await prefetch('GET /api/v1/families/{id}', input, ({ query }) => getFamily(id, query))}>
      <FamilyPage id={id} />
    </HydrationBoundary>
  );
}
