import { randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import type { Digest } from '../../contracts/digests';
import { database } from '../../db/database';
import { SEND_TIMEOUT_MS } from '../../domain/delivery/retries';
import { DeskError } from '../../domain/errors';
import { addressOf } from '../delivery/addresses';
import { sendDue } from '../delivery/send-due';
import { digestReaders, storeDigest } from './email-digest';

const LOOK_EVERY_MS = 200;

export interface Sending {
  email: string;
  /** Null if the mail server took it. */
  problem: string | null;
  /** Whether it is still stored for a running server to try again. */
  willRetry: boolean;
}

/** A running server may be the one that sends, so the outcome is read from what is stored. */
async function outcomeOf(messageId: string, userId: string, waitUntil: number): Promise<Sending> {
  const db = database().read;
  const { email } = await db.user.findUniqueOrThrow({ where: { id: userId }, select: { email: true } });
  for (;;) {
    const { sentAt, problem, dueAt } = await db.delivery.findFirstOrThrow({
      where: { messageId },
      omit: { message: true },
    });
    if (sentAt !== null) return { email, problem: null, willRetry: false };
    if (problem !== null || performance.now() > waitUntil)
      return { email, problem: problem ?? 'The mail server has not answered yet.', willRetry: dueAt !== null };
    await pause(LOOK_EVERY_MS);
  }
}

/** Emails everyone who has asked for a digest. It takes the place of no daily or weekly one. */
export async function sendDigestNow(days: Digest['days'], address: string): Promise<Sending[]> {
  if (!addressOf('email'))
    throw new DeskError(
      'invalid',
      '--send needs a mail server. Set EDGEBOOK_SMTP_URL, such as smtps://user:password@mail.example.com.',
    );
  const messages = (await digestReaders()).map(({ userId }) => ({ userId, messageId: `digest-${randomUUID()}` }));
  if (messages.length === 0) return [];
  for (const message of messages) await storeDigest(message, days, address);
  await sendDue('email');
  const waitUntil = performance.now() + SEND_TIMEOUT_MS;
  return Promise.all(messages.map(({ messageId, userId }) => outcomeOf(messageId, userId, waitUntil)));
}
