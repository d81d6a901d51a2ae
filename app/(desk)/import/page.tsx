import { HydrationBoundary } from '@tanstack/react-query';
import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { ImportScreen } from '@/components/import/import-screen';
import { prefetch } from '@/lib/http/page';
import { listImports } from '@/lib/services/import/import-history';

export const metadata: Metadata = { title: 'Import' };

export default async function ImportPage(): Promise<ReactElement> {
  return (
    <HydrationBoundary state={await prefetch('GET /api/v1/imports', { query: {} }, () => listImports(undefined))}>
      <ImportScreen />
    </HydrationBoundary>
  );
}
