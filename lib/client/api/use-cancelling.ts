import { useEffect, useRef } from 'react';

/** Gives each request a signal that cancels it when the component closes, so that a dialog's Cancel saves nothing. */
export function useCancelling(): () => AbortSignal {
  const latest = useRef<AbortController>(null);
  useEffect(() => () => latest.current?.abort(), []);
  return () => (latest.current = new AbortController()).signal;
}
