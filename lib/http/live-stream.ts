import { HEARTBEAT_MS } from '../domain/time/waits';
import { identify } from '../services/access/identify';
import { watchDesk, type Versions } from '../services/desk/live';
import { streamHeaders } from './stream-headers';

/** Server-sent events that carry the desk's version. The stream ends when its credentials or the database do. */
export function liveStream(request: Request): Response {
  const encoder = new TextEncoder();
  let stop: (() => void) | undefined;
  let seen: Versions | undefined;
  let heardAt = 0;
  let checking = false;

  function stopWatching(): void {
    stop?.();
    stop = undefined;
  }

  async function onLook(stream: ReadableStreamDefaultController<Uint8Array>, versions: Versions | null): Promise<void> {
    if (checking) return;
    const beat = Date.now() - heardAt > HEARTBEAT_MS;
    let allowed = versions !== null;
    if (versions && (beat || versions.accessVersion !== seen?.accessVersion)) {
      checking = true;
      allowed = await identify(request.headers).then(Boolean, () => false);
      checking = false;
      heardAt = Date.now();
    }
    if (!stop) return;
    if (!versions || !allowed) {
      stopWatching();
      return stream.close();
    }
    if (versions.version !== seen?.version) stream.enqueue(encoder.encode(`data: ${versions.version}\n\n`));
    else if (beat) stream.enqueue(encoder.encode('event: heartbeat\ndata:\n\n'));
    seen = versions;
  }

  const body = new ReadableStream<Uint8Array>({
    start: (stream) => {
      stop = watchDesk((versions) => void onLook(stream, versions));
    },
    cancel: stopWatching,
  });
  return new Response(body, { headers: streamHeaders('text/event-stream') });
}
