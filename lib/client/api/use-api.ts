import {
  keepPreviousData,
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import type { Input, Output, Route } from '../../contracts/operations';
import type { DeskError } from '../../domain/errors';
import { api } from './api';
import { queryKey } from './query-key';

type Read<R extends Route> = UseQueryResult<Output<R>, DeskError>;
type Write<R extends Route> = UseMutationResult<
  Output<R>,
  DeskError,
  Input<R> & { idempotencyKey?: string; signal?: AbortSignal }
>;

/** Reads a route, showing the last answer while the next one loads. */
export function useRead<R extends Route & `GET ${string}`>(
  route: R,
  input: Input<R>,
  { enabled = true } = {},
): Read<R> {
  return useQuery<Output<R>, DeskError>({
    queryKey: queryKey(route, input),
    queryFn: ({ signal }) => api(route, input, { signal }),
    placeholderData: keepPreviousData,
    enabled,
  });
}

/** Writes to a route, then refreshes what is on screen: after a conflict too, since someone else wrote. */
export function useWrite<R extends Route>(route: R): Write<R> {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: (input) => api(route, input, { idempotencyKey: input.idempotencyKey, signal: input.signal }),
    onSettled: () => void queryClient.invalidateQueries(),
  });
}
