import { hostname } from 'node:os';
import { createTransport } from 'nodemailer';
import { servedAddress } from '../../db/access/served-address';
import { database } from '../../db/database';
import type { Email, Notice } from '../../domain/delivery/message';
import { noticeEmail } from '../../domain/delivery/notice-email';
import { deliverySettings } from './addresses';
import { problemWith } from './problems';
import type { Claim, Failure } from './queue';

const THIS_MACHINE = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/**
 * Unless the address has options of its own, a password never crosses a network in the clear. A relay on this
 * machine needs no TLS, and seldom has a certificate that would pass.
 */
export function withTlsRule(address: string): string {
  const url = new URL(address);
  if (url.protocol === 'smtps:' || url.searchParams.has('requireTLS') || url.searchParams.has('ignoreTLS'))
    return address;
  if (THIS_MACHINE.test(url.hostname)) url.searchParams.set('ignoreTLS', 'true');
  else if (url.password) url.searchParams.set('requireTLS', 'true');
  return url.href;
}

function senderFor(address: string): string {
  const user = decodeURIComponent(new URL(address).username);
  return deliverySettings().EDGEBOOK_MAIL_FROM ?? (user.includes('@') ? user : `edgebook@${hostname()}`);
}

export async function sendEmail(address: string, claim: Claim, signal: AbortSignal): Promise<Failure | null> {
  const person = await database().read.user.findUnique({ where: { id: claim.receiver } });
  if (!person || person.disabled) return { problem: 'Their account is disabled.', final: true };
  const message = JSON.parse(claim.message) as Notice | Email;
  const { subject, text, html } = 'subject' in message ? message : noticeEmail(message, await servedAddress());
  try {
    await createTransport(withTlsRule(address)).sendMail({
      from: { name: 'Edgebook', address: senderFor(address) },
      to: { name: person.name, address: person.email },
      messageId: `<${`${claim.messageId}.${claim.receiver}`.replace(/[^\w.-]/g, '-')}@edgebook>`,
      // Keeps out-of-office replies away.
      headers: { 'Auto-Submitted': 'auto-generated' },
      subject,
      text,
      html,
      signal,
    });
    return null;
  } catch (error) {
    return { problem: problemWith(error) };
  }
}
