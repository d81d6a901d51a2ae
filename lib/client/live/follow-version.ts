import { HEARTBEAT_MS } from '../../domain/time/waits';
import { urlOf } from '../api/api';

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 10_000;
const OVERDUE_MS = 1.5 * HEARTBEAT_MS;

interface Follower {
  onVersion: (version: number) => void;
  onLost: () => void;
}

/** Follows the desk's version until the returned function is called. Every connection starts with the current one. */
export function followVersion({ onVersion, onLost }: Follower): () => void {
  let source: EventSource | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;

  function disconnect(): void {
    clearTimeout(timer);
    source?.close();
  }

  function retryLater(): void {
    disconnect();
    timer = setTimeout(connect, Math.min(FIRST_RETRY_MS * 2 ** failures++, LONGEST_RETRY_MS));
    onLost();
  }

  /** A stream can die without closing, and then only its silence tells. */
  function expectMore(): void {
    clearTimeout(timer);
    timer = setTimeout(retryLater, OVERDUE_MS);
  }

  function connect(): void {
    disconnect();
    // A browser allows six connections to a host, so a hidden tab gives its own up.
    if (document.hidden) return;
    source = new EventSource(urlOf('GET /api/v1/live', {}));
    expectMore();
    source.addEventListener('heartbeat', expectMore);
    source.onmessage = (event: MessageEvent<string>): void => {
      failures = 0;
      expectMore();
      onVersion(Number(event.data));
    };
    // EventSource gives up for good after any answer but 200, so retrying is done here.
    source.onerror = retryLater;
  }

  const listening = new AbortController();
  document.addEventListener('visibilitychange', connect, { signal: listening.signal });
  // A change of network often kills a stream, so the heartbeat is not waited for.
  window.addEventListener('online', connect, { signal: listening.signal });
  window.addEventListener('offline', connect, { signal: listening.signal });
  connect();

  return () => {
    listening.abort();
    disconnect();
  };
}
