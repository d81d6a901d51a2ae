'use client';
import type { ReactElement, ReactNode } from 'react';
import { Notice } from '@/components/ui/notice';
import { asSentence, isAboutRequest, Reloading } from '@/components/ui/states';
import type { Pair } from './pair-params';
import { periodQuery } from '@/lib/client/addresses/period-params';
import { useRead } from '@/lib/client/api/use-api';
import type { Comovement } from '@/lib/contracts/series';

interface PairReaderProps {
  pair: Pair;
  children: (comovement: Comovement) => ReactNode;
}

/** Two series that cannot be paired are an answer and no fault, so the cause is given with no offer to try again. */
export function PairReader({ pair, children }: PairReaderProps): ReactElement {
  const { from, to, ...sides } = pair;
  const query = useRead('GET /api/v1/workbench/comovement', { query: { ...sides, ...periodQuery({ from, to }) } });
  if (query.error && isAboutRequest(query.error)) return <Notice>{asSentence(query.error)}</Notice>;
  return (
    <Reloading query={query} className="flex flex-col gap-4">
      {children}
    </Reloading>
  );
}
