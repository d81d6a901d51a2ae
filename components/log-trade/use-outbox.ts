import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useMemo, useSyncExternalStore } from 'react';
import { api } from '@/lib/client/api/api';
import { EMPTY_OUTBOX, Outbox, type OutboxState } from './outbox';

/** A person's outbox, in step with their other tabs. Mount it once. */
export function useOutbox(userId: string): Outbox {
  const queryClient = useQueryClient();
  const outbox = useMemo(
    () =>
      new Outbox(userId, (body, idempotencyKey) =>
        // After a failure too: the trade may be stored, and a read is what finds out that a sign-in has ended.
        api('POST /api/v1/trades', { body }, { idempotencyKey }).finally(() => void queryClient.invalidateQueries()),
      ),
    [userId, queryClient],
  );

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    window.addEventListener('storage', () => outbox.refresh(), { signal });
    // A page that the Back button revives has missed those events.
    window.addEventListener('pageshow', () => outbox.refresh(), { signal });
    window.addEventListener('beforeunload', (event) => outbox.getState().isDurable || event.preventDefault(), {
      signal,
    });
    outbox.refresh();
    return () => {
      listening.abort();
      // The tab may now be someone else's.
      outbox.stop();
    };
  }, [outbox]);

  return outbox;
}

export function useOutboxState(outbox: Outbox): OutboxState {
  return useSyncExternalStore(outbox.subscribe, outbox.getState, () => EMPTY_OUTBOX);
}
