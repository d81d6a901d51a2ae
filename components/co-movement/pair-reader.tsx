'use client';
import type { ReactElement, ReactNode } from 'react';
import { Notice } from '@/components/ui/notice';
import { Reloading } from '@/components/ui/states';
import type { Pair } from './pair-params';
import { periodQuery } from '@/lib/client/addresses/period-params';
import { useRead } from '@/lib/client/api/use-api';
import type { Comovement } from '@/lib/contracts/series';
import { problemOf } from '@/lib/domain/errors';
import { capitalised } from '@/lib/domain/wording/format';

interface PairReaderProps {
  pair: Pair;
  children: (comovement: Comovement) => ReactNode;
}

/** Two series that cannot be paired are an answer and no fault, so the cause is given with no offer to try again. */
export function PairReader({ pair, children }: PairReaderProps): ReactElement {
  const { from, to, ...sides } = pair;
  const query = useRead('GET /api/v1/workbench/comovement', { query: { ...sides, ...periodQuery({ from, to }) } });
  if (query.error?.code === 'invalid' || query.error?.code === 'not_found')
    return <Notice>{capitalised(problemOf(query.error)).replace(/\.?$/, '.')}</Notice>;
  return (
    <Reloading query={query} className="flex flex-col gap-4">
      {children}
    </Reloading>
  );
}
