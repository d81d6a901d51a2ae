import { HEARTBEAT_MS } from '../../domain/time/waits';
import { urlOf } from '../api/api';

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 10_000;
export const OVERDUE_MS = 1.5 * HEARTBEAT_MS;

export interface Follower {
  onVersion: (version: number) => void;
  onLost: () => void;
}

/** Follows the desk's version until the returned function is called. It is given on connecting and at each heartbeat. */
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
    source = new EventSource(urlOf('GET /api/v1/live', {}));
    expectMore();
    let version: number | undefined;
    source.addEventListener('heartbeat', () => {
      expectMore();
      if (version !== undefined) onVersion(version);
    });
    source.onmessage = (event: MessageEvent<string>): void => {
      failures = 0;
      expectMore();
      version = Number(event.data);
      onVersion(version);
    };
    // EventSource gives up for good after any answer but 200, so retrying is done here.
    source.onerror = retryLater;
  }

  const listening = new AbortController();
  // A change of network often kills a stream, so the heartbeat is not waited for.
  window.addEventListener('online', connect, { signal: listening.signal });
  window.addEventListener('offline', connect, { signal: listening.signal });
  connect();

  return () => {
    listening.abort();
    disconnect();
  };
}
