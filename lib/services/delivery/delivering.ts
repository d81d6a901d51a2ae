import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { DELIVERY_CHANNELS, type DeliveryChannel } from '../../domain/delivery/message';
import { HOUR_MS } from '../../domain/time/calendar';
import { addressOf } from './addresses';
import { pruneDeliveries } from './queue';
import { attemptDue } from './send-due';

/** By asking the database, since any process may have stored a message. */
const LOOK_EVERY_MS = 500;
const WAIT_AFTER_FAULT_MS = 10_000;

/** Sends stored messages until it is stopped. Each channel goes at its own pace, and stopping waits for no receiver. */
export function startDelivering(log: Pick<Logger, 'info' | 'warn'>): { stop: () => Promise<void> } {
  const stopping = new AbortController();
  const { signal } = stopping;

  async function repeat(everyMs: number, work: () => Promise<void>): Promise<void> {
    while (!signal.aborted) {
      let wait = everyMs;
      try {
        await work();
      } catch (err) {
        log.warn({ err }, 'deliveries could not be read or noted');
        wait = Math.max(everyMs, WAIT_AFTER_FAULT_MS);
      }
      await sleep(wait, undefined, { signal }).catch(() => undefined);
    }
  }

  async function deliver(channel: DeliveryChannel): Promise<void> {
    for await (const { messageId, problem } of attemptDue(channel, signal)) {
      if (problem) log.warn({ channel, messageId, problem }, 'not delivered');
      else log.info({ channel, messageId }, 'delivered');
    }
  }

  const loops = [
    repeat(HOUR_MS, pruneDeliveries),
    ...DELIVERY_CHANNELS.filter(addressOf).map((channel) => repeat(LOOK_EVERY_MS, () => deliver(channel))),
  ];
  return {
    stop: async () => {
      stopping.abort();
      await Promise.all(loops);
    },
  };
}
