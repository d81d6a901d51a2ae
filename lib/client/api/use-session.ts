import { useSuspenseQuery } from '@tanstack/react-query';
import type { Session } from '../../contracts/desk';
import { api } from './api';
import { queryKey } from './query-key';

/** The signed-in person and their desk. The layout puts it in the cache, so it never suspends. */
export function useSession(): Session {
  return useSuspenseQuery({
    queryKey: queryKey('GET /api/v1/session', {}),
    queryFn: () => api('GET /api/v1/session', {}),
  }).data;
}
