import { randomUUID } from 'node:crypto';
import type { Queries } from '../../db/database';
import { DELIVERY_CHANNELS, TEST_TYPE, WEBHOOK, type DeliveryChannel } from '../../domain/delivery/message';
import { DeskError } from '../../domain/errors';
import { authorise, type Actor } from '../../domain/permissions';
import { MINUTE_MS } from '../../domain/time/calendar';
import { plural } from '../../domain/wording/format';
import { writeAs } from '../access/write-as';
import { addressOf } from './addresses';
import { storeDeliveries } from './enqueue';

const PREFIX = 'test-';
const TESTS_A_MINUTE = 3;

async function refuseTooMany(db: Queries): Promise<void> {
  const since = Date.now() - MINUTE_MS;
  const recent = await db.delivery.findMany({
    where: { messageId: { startsWith: PREFIX }, storedAt: { gt: since } },
    distinct: 'messageId',
    orderBy: { storedAt: 'asc' },
  });
  const [oldest] = recent;
  if (!oldest || recent.length < TESTS_A_MINUTE) return;
  const retryAfterSeconds = Math.ceil((Number(oldest.storedAt) - since) / 1000);
  throw new DeskError(
    'rate_limited',
    `The desk can send ${TESTS_A_MINUTE} tests a minute. Try again in ${plural(retryAfterSeconds, 'second')}.`,
    { retryAfterSeconds },
  );
}

/** To the webhook, and by email to whoever asks. It takes the same road as an alert. */
export function sendTest(actor: Actor): Promise<{ channels: DeliveryChannel[] }> {
  authorise(actor, 'manageDesk');
  const uid = PREFIX + randomUUID();
  const text = `This is a test from Edgebook, sent by ${actor.name}. Alerts will arrive here.`;
  const message = { uid, type: TEST_TYPE, text, data: { strategy: null }, at: Date.now() };
  const channels = DELIVERY_CHANNELS.filter(addressOf);
  const receivers = channels.flatMap((channel) => (channel === 'webhook' ? WEBHOOK : (actor.id ?? [])));
  return writeAs(
    actor,
    async ({ db }) => {
      await refuseTooMany(db);
      await storeDeliveries(
        db,
        receivers.map((receiver) => ({ messageId: uid, receiver, message })),
      );
      return { channels };
    },
    { quiet: true },
  );
}
