import { urlOf } from './api';

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 10_000;

interface Follower {
  onVersion: (version: number) => void;
  onLost: () => void;
}

/** Follows the desk's version until the returned function is called. Every connection starts with the current one. */
export function followVersion({ onVersion, onLost }: Follower): () => void {
  let source: EventSource | undefined;
  let retry: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;

  function disconnect(): void {
    clearTimeout(retry);
    source?.close();
  }

  function connect(): void {
    disconnect();
    // A browser allows six connections to a host, so a hidden tab gives its own up.
    if (document.hidden) return;
    source = new EventSource(urlOf('GET /api/v1/live', {}));
    source.onmessage = (event: MessageEvent<string>): void => {
      failures = 0;
      onVersion(Number(event.data));
    };
    // EventSource gives up for good after any answer but 200, so retrying is done here.
    source.onerror = (): void => {
      disconnect();
      retry = setTimeout(connect, Math.min(FIRST_RETRY_MS * 2 ** failures++, LONGEST_RETRY_MS));
      onLost();
    };
  }

  const listening = new AbortController();
  document.addEventListener('visibilitychange', connect, { signal: listening.signal });
  // A change of network can kill a stream without closing it. Only a new connection tells.
  window.addEventListener('online', connect, { signal: listening.signal });
  window.addEventListener('offline', connect, { signal: listening.signal });
  connect();

  return () => {
    listening.abort();
    disconnect();
  };
}
