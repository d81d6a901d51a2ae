import type { Digest } from '../../contracts/digests';
import { database } from '../../db/database';
import { asHtml } from '../../domain/digest/as-html';
import { asText } from '../../domain/digest/as-text';
import type { Rhythm } from '../../domain/digest/edition';
import { emailChoices, type PersonsChoice } from '../delivery/email-choices';
import { enqueueEmail } from '../delivery/enqueue';
import { getDigest } from './digest';
import { wordDigest } from './word-digest';

type Reader = PersonsChoice & { digest: Rhythm };

/** Those who have asked for a digest. */
export async function digestReaders(): Promise<Reader[]> {
  return (await emailChoices(database().read)).filter((choice): choice is Reader => choice.digest !== 'off');
}

/** Stores one person's digest for sending. False if they already have a message of that id. */
export async function storeDigest(
  { messageId, userId }: { messageId: string; userId: string },
  days: Digest['days'],
  address: string,
): Promise<boolean> {
  const page = wordDigest(await getDigest({ id: userId }, days), address);
  page.links.push({ text: 'Choose your emails', url: `${address}/settings/notifications` });
  const email = { messageId, userId, subject: page.subject, text: asText(page), html: asHtml(page) };
  return database().write(({ db }) => enqueueEmail(db, email), { quiet: true });
}
