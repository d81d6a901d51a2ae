import {
  keepPreviousData,
  useMutation,
  useQuery,
  useQueryClient,
  type MutateOptions,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useId, useRef } from 'react';
import type { Input, Output, Route } from '../../contracts/operations';
import type { DeskError } from '../../domain/errors';
import { api, type RequestOptions } from './api';
import { endAttempt, keyForAttempt } from './attempt-keys';
import { queryKey } from './query-key';

export type Read<R extends Route> = UseQueryResult<Output<R>, DeskError>;
type Keyed<Given> = Given & { idempotencyKey: string };
export type Write<Given, Answer> = Omit<UseMutationResult<Answer, DeskError, Keyed<Given>>, 'mutate'> & {
  mutate: (given: Given, options?: MutateOptions<Answer, DeskError, Keyed<Given>>) => void;
};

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

/**
 * A write that is safe to retry, and is not sent again while it waits for its answer. Afterwards it refreshes what is
 * on screen: after a conflict too, since someone else wrote.
 */
export function useKeyedWrite<Given extends object, Answer>(
  send: (given: Keyed<Given>) => Promise<Answer>,
  /** Forms with one name share their attempts, so a retry counts once even from a dialog that was opened again. */
  name?: string,
): Write<Given, Answer> {
  const queryClient = useQueryClient();
  const ownName = useId();
  const form = name ?? ownName;
  // `isPending` changes only with the next render, which a second click can beat.
  const isSending = useRef(false);
  const mutation = useMutation<Answer, DeskError, Keyed<Given>>({
    mutationFn: send,
    onSuccess: () => endAttempt(form),
    onSettled: () => {
      isSending.current = false;
      void queryClient.invalidateQueries();
    },
  });
  return {
    ...mutation,
    mutate: (given, options) => {
      if (isSending.current) return;
      isSending.current = true;
      mutation.mutate({ ...given, idempotencyKey: keyForAttempt(form, given) }, options);
    },
    reset: () => {
      endAttempt(form);
      mutation.reset();
    },
  };
}

export function useWrite<R extends Route>(
  route: R,
): Write<Input<R> & Omit<RequestOptions, 'idempotencyKey'>, Output<R>> {
  return useKeyedWrite((given) => api(route, given, given), route);
}
