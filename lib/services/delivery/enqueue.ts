import type { Queries } from '../../db/database';
import { readDesk } from '../../db/desk/desk';
import { wantsAlert } from '../../domain/delivery/email-choice';
import { WEBHOOK, type Email, type Notice } from '../../domain/delivery/message';
import { addressOf } from './addresses';
import { emailChoices } from './email-choices';

// Nothing is stored for a channel with no address, so setting one later does not send the past.

interface Addressed {
  messageId: string;
  receiver: string;
  message: Notice | Email;
}

/** Gives how many were new. */
export async function storeDeliveries(db: Queries, deliveries: readonly Addressed[]): Promise<number> {
  const stored = await db.delivery.findMany({
    where: { messageId: { in: [...new Set(deliveries.map(({ messageId }) => messageId))] } },
    select: { messageId: true, receiver: true },
  });
  const known = new Set(stored.map(({ messageId, receiver }) => `${messageId} ${receiver}`));
  const now = Date.now();
  const data = deliveries
    .filter(({ messageId, receiver }) => !known.has(`${messageId} ${receiver}`))
    .map(({ message, ...to }) => ({ ...to, message: JSON.stringify(message), storedAt: now, dueAt: now }));
  return (await db.delivery.createMany({ data })).count;
}

/** Who is to be emailed each of these alerts. */
async function readersOf(db: Queries, alerts: readonly Notice[]): Promise<(alert: Notice) => string[]> {
  const choices = await emailChoices(db);
  const names = alerts.flatMap(({ data }) => (typeof data.strategy === 'string' ? data.strategy : []));
  const strategies = await db.strategy.findMany({
    where: { name: { in: names }, removed: false },
    select: { name: true, ownerId: true },
  });
  const owners = new Map<unknown, string | null>(strategies.map(({ name, ownerId }) => [name, ownerId]));
  return (alert) =>
    choices
      .filter((choice) => wantsAlert(choice, alert, owners.get(alert.data.strategy) === choice.userId))
      .map(({ userId }) => userId);
}

/** Call it in the transaction that stores the alerts. */
export async function enqueueAlerts(db: Queries, alerts: readonly Notice[]): Promise<void> {
  if (alerts.length === 0) return;
  const webhook = addressOf('webhook') ? [WEBHOOK] : [];
  const readers = addressOf('email') ? await readersOf(db, alerts) : () => [];
  // The demo may be started with the addresses of a real desk.
  const origin = (await readDesk(db)).synthetic ? 'Demo desk, with synthetic data: ' : '';
  await storeDeliveries(
    db,
    alerts.flatMap(({ uid, type, text, data, at }) => {
      const message = { uid, type, text: origin + text, data, at };
      return [...webhook, ...readers(message)].map((receiver) => ({ messageId: uid, receiver, message }));
    }),
  );
}

/** False if that person already has this message, or there is no mail server. */
export async function enqueueEmail(
  db: Queries,
  { messageId, userId, ...message }: Email & { messageId: string; userId: string },
): Promise<boolean> {
  if (!addressOf('email')) return false;
  return (await storeDeliveries(db, [{ messageId, receiver: userId, message }])) > 0;
}
