import type { DeliveriesView } from '../../contracts/deliveries';
import { database } from '../../db/database';
import { WEBHOOK, type Email, type Notice } from '../../domain/delivery/message';
import { headlineOf } from '../../domain/delivery/notice-email';
import { authorise, type Actor } from '../../domain/permissions';
import { timeToIso } from '../../domain/time/calendar';
import { deliverySettings } from './addresses';

const SHOWN = 30;

/** It says only whether each address is set: even a host's name can be the secret. */
export async function listDeliveries(actor: Actor): Promise<DeliveriesView> {
  authorise(actor, 'manageDesk');
  const { read } = database();
  const rows = await read.delivery.findMany({ orderBy: { id: 'desc' }, take: SHOWN });
  const people = await read.user.findMany({ where: { id: { in: rows.map(({ receiver }) => receiver) } } });
  const settings = deliverySettings();
  return {
    webhook: settings.EDGEBOOK_WEBHOOK_URL ? (settings.EDGEBOOK_WEBHOOK_SECRET ? 'signed' : 'unsigned') : 'off',
    email: settings.EDGEBOOK_SMTP_URL ? 'on' : 'off',
    deliveries: rows.map(({ id, messageId, receiver, storedAt, tries, dueAt, sentAt, problem, ...row }) => {
      const message = JSON.parse(row.message) as Notice | Email;
      return {
        id,
        messageId,
        channel: receiver === WEBHOOK ? 'webhook' : 'email',
        to: people.find((person) => person.id === receiver)?.name ?? null,
        about: 'subject' in message ? message.subject : headlineOf(message),
        state: sentAt ? 'sent' : !dueAt ? 'given-up' : problem ? 'retrying' : 'sending',
        tries,
        problem,
        storedAt: timeToIso(Number(storedAt)),
        nextTryAt: dueAt && problem ? timeToIso(Number(dueAt)) : null,
      };
    }),
  };
}
