import type { Logger } from 'pino';
import { servedAddress } from '../../db/access/served-address';
import { database } from '../../db/database';
import { readDesk } from '../../db/desk/desk';
import { latestEdition } from '../../domain/digest/edition';
import { MINUTE_MS } from '../../domain/time/calendar';
import { addressOf } from '../delivery/addresses';
import { digestReaders, storeDigest } from './email-digest';

async function linkAddress(): Promise<string> {
  const { EDGEBOOK_URL } = process.env;
  return EDGEBOOK_URL ? new URL(EDGEBOOK_URL).origin : ((await servedAddress()) ?? '');
}

/** Stores each reader's latest edition, unless it is stored already or fell due before they asked. Gives how many. */
export async function storeDueDigests(stop?: AbortSignal): Promise<number> {
  const readers = await digestReaders();
  if (readers.length === 0) return 0;
  const db = database().read;
  const { timeZone } = await readDesk(db);
  let stored = 0;
  for (const { userId, digest, digestSince } of readers) {
    const { id, days, dueAt } = latestEdition(digest, Date.now(), timeZone);
    if (stop?.aborted || dueAt < (digestSince ?? 0)) continue;
    const messageId = `digest-${id}`;
    // This only saves the work. Storing checks again, under the lock.
    if (await db.delivery.findFirst({ where: { messageId, receiver: userId }, select: { id: true } })) continue;
    if (await storeDigest({ messageId, userId }, days, await linkAddress())) stored++;
  }
  return stored;
}

/** Looks once a minute for digests that are due. `stop` waits for one that is being written. */
export function startDigests(log: Pick<Logger, 'info' | 'error'>): { stop: () => Promise<void> } {
  const stopping = new AbortController();
  let looking: Promise<void> | undefined;
  function look(): void {
    looking ??= storeDueDigests(stopping.signal)
      .then((digests) => void (digests > 0 && log.info({ digests }, 'digests stored for sending')))
      .catch((err: unknown) => log.error({ err }, 'digests could not be stored'))
      .finally(() => (looking = undefined));
  }
  const timer = addressOf('email') ? setInterval(look, MINUTE_MS) : undefined;
  if (timer) look();
  return {
    async stop() {
      clearInterval(timer);
      stopping.abort();
      await looking;
    },
  };
}
