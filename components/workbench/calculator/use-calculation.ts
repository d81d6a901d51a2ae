import { keepPreviousData, skipToken, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { api } from '@/lib/client/api/api';
import type { Question } from '@/lib/client/addresses/calculator-params';
import type { Calculation } from '@/lib/contracts/workbench';
import type { DeskError } from '@/lib/domain/errors';

const ROUTE = 'GET /api/v1/workbench/calculator';

export type Solved = Calculation & { question: Question };

/** Each answer keeps its question, so that the last one is never worded with figures typed since. */
export function useCalculation(question: Question | null): UseQueryResult<Solved, DeskError> {
  return useQuery<Solved, DeskError>({
    queryKey: [ROUTE, question],
    queryFn: question
      ? async ({ signal }) => ({ ...(await api(ROUTE, { query: question }, { signal })), question })
      : skipToken,
    placeholderData: keepPreviousData,
  });
}
