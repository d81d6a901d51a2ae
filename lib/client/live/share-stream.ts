import { followVersion, OVERDUE_MS, type Follower } from './follow-version';

// Over plain HTTP a browser allows six connections to a host, so its windows share one stream. The window that last
// came into view holds it, and passes on what it hears. Web Locks would be simpler, but they need HTTPS.

const CHANNEL = 'edgebook-live';
/** A holder always has news within `OVERDUE_MS`, so one that is quiet for longer has crashed or frozen. */
const HOLDER_OVERDUE_MS = OVERDUE_MS + 2000;

/** The desk's version, or the state of the stream. */
type News = number | 'connecting' | 'lost';

/** Of two windows that hold a stream, the one with the lower `claim` gives its own up. */
type Message = { claim: number; news: News } | 'released';

/** Takes the stream over, and follows whichever window takes it next, until the returned function is called. */
function joinWindows({ onVersion, onLost }: Follower): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  let held: { claim: number; news: News; close: () => void } | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function report(news: News): void {
    if (news === 'lost') onLost();
    else if (news !== 'connecting') onVersion(news);
  }

  function announce(): void {
    if (held) channel.postMessage({ claim: held.claim, news: held.news } satisfies Message);
  }

  function passOn(news: News): void {
    if (held) held.news = news;
    announce();
    report(news);
  }

  function letGo(): void {
    clearTimeout(timer);
    held?.close();
    held = undefined;
  }

  function takeOver(): void {
    letGo();
    const close = followVersion({ onVersion: passOn, onLost: () => passOn('lost') });
    // The fraction parts windows that claim in the same millisecond.
    held = { claim: Date.now() + Math.random(), news: 'connecting', close };
    announce();
  }

  channel.onmessage = ({ data }: MessageEvent<Message>): void => {
    if (data === 'released') {
      if (!held) takeOver();
    } else if (held && held.claim >= data.claim) {
      // On a tie both keep their streams, and neither answers, or they would never stop.
      if (held.claim > data.claim) announce();
    } else {
      letGo();
      timer = setTimeout(takeOver, HOLDER_OVERDUE_MS);
      report(data.news);
    }
  };
  takeOver();

  return () => {
    if (held) channel.postMessage('released' satisfies Message);
    letGo();
    channel.close();
  };
}

/** Follows the desk's version while this window is in view, until the returned function is called. */
export function shareStream(follower: Follower): () => void {
  let leave: (() => void) | undefined;

  function stop(): void {
    leave?.();
    leave = undefined;
  }

  function followIfVisible(): void {
    if (document.hidden) stop();
    else leave ??= joinWindows(follower);
  }

  const listening = new AbortController();
  document.addEventListener('visibilitychange', followIfVisible, { signal: listening.signal });
  window.addEventListener('pageshow', followIfVisible, { signal: listening.signal });
  window.addEventListener('pagehide', stop, { signal: listening.signal });
  followIfVisible();

  return () => {
    listening.abort();
    stop();
  };
}
