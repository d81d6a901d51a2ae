import { useQueryClient } from '@tanstack/react-query';
import { useQueryStates } from 'nuqs';
import { useEffect, useMemo } from 'react';
import type { RecordProps } from '@/components/strategy/strategy-charts';
import { periodQuery } from '@/lib/client/addresses/period-params';
import { breakdownParams } from '@/lib/client/addresses/strategy-params';
import { api } from '@/lib/client/api/api';
import { queryKey } from '@/lib/client/api/query-key';
import { useRead, type Read } from '@/lib/client/api/use-api';
import type { Input } from '@/lib/contracts/operations';
import { MOST_TRADES_KEPT } from '@/lib/domain/breakdown/limits';

const ROUTE = 'GET /api/v1/strategies/{id}/breakdown';
/** With fewer, nobody notices the wait. */
const FETCHED_AHEAD_FROM = 5000;

function useInput({ standing: { id, stage }, period: { from, to } }: RecordProps): Input<typeof ROUTE> {
  const [{ by }] = useQueryStates(breakdownParams);
  return useMemo(
    () => ({ params: { id }, query: { by, stage, ...periodQuery({ from, to }) } }),
    [id, by, stage, from, to],
  );
}

export function useBreakdown(record: RecordProps): Read<typeof ROUTE> {
  return useRead(ROUTE, useInput(record));
}

/** A record's first breakdown reads every trade, so a long one is asked for before its tab is opened. */
export function useBreakdownAhead(record: RecordProps): void {
  const [queryClient, input] = [useQueryClient(), useInput(record)];
  const { tradesByStage, stage } = record.standing;
  const isWorthIt = tradesByStage[stage] >= FETCHED_AHEAD_FROM && tradesByStage[stage] <= MOST_TRADES_KEPT;
  useEffect(() => {
    if (isWorthIt)
      void queryClient.prefetchQuery({ queryKey: queryKey(ROUTE, input), queryFn: () => api(ROUTE, input) });
  }, [queryClient, input, isWorthIt]);
}
