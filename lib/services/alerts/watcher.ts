import { setTimeout as sleep } from 'node:timers/promises';
import { beginWatch, lookout } from './lookout';

/** A steady beat notices any process's write and a new day alike, and a stream of trades cannot quicken it. */
const LOOK_EVERY_MS = 500;

/**
 * Looks for alerts until it is stopped. Once this resolves, nothing written can be taken for the past. A run of failures
 * is reported once, and the next look makes up for them.
 */
export async function startWatching(onFailure: (error: unknown) => void): Promise<{ stop(): Promise<void> }> {
  const stopping = new AbortController();
  let isFailing = false;

  async function attempt(work: Promise<void>): Promise<void> {
    try {
      await work;
      isFailing = false;
    } catch (error) {
      if (!isFailing) onFailure(error);
      isFailing = true;
    }
  }

  async function watch(): Promise<void> {
    while (await sleep(LOOK_EVERY_MS, true, { signal: stopping.signal }).catch(() => false))
      await attempt(lookout().look());
  }

  await attempt(beginWatch());
  const watching = watch();
  return {
    stop() {
      stopping.abort();
      return watching;
    },
  };
}
