import { useSuspenseQuery } from '@tanstack/react-query';
import { useLayoutEffect } from 'react';
import type { Session } from '../../contracts/desk';
import { api } from './api';
import { queryKey } from './query-key';
import { rememberShownPerson } from './shown-person';

/** The signed-in person and their desk. The layout puts it in the cache, so it never suspends. */
export function useSession(): Session {
  const { data } = useSuspenseQuery({
    queryKey: queryKey('GET /api/v1/session', {}),
    queryFn: () => api('GET /api/v1/session', {}),
  });
  // A layout effect, so that it runs before any ordinary effect can send a request.
  useLayoutEffect(() => rememberShownPerson(data.user.id), [data.user.id]);
  return data;
}
