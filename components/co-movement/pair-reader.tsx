'use client';
import type { ReactElement, ReactNode } from 'react';
import { Notice } from '@/components/ui/notice';
import { Loaded } from '@/components/ui/states';
import { periodQuery } from '@/lib/client/period-params';
import { useRead } from '@/lib/client/use-api';
import type { Comovement } from '@/lib/contracts/series';
import { problemOf } from '@/lib/domain/errors';
import type { Pair } from './pair-params';

interface PairReaderProps {
  pair: Pair;
  children: (comovement: Comovement) => ReactNode;
}

/** Two series that cannot be paired are an answer and no fault, so the cause is given with no offer to try again. */
export function PairReader({ pair, children }: PairReaderProps): ReactElement {
  const { from, to, ...sides } = pair;
  const query = useRead('GET /api/v1/workbench/comovement', { query: { ...sides, ...periodQuery({ from, to }) } });
  if (query.error?.code === 'invalid' || query.error?.code === 'not_found')
    return <Notice>{problemOf(query.error).replace(/\.?$/, '.')}</Notice>;
  return (
    <div aria-busy={query.isPlaceholderData} className="flex flex-col gap-4 aria-busy:opacity-60">
      <Loaded query={query}>{children}</Loaded>
    </div>
  );
}
