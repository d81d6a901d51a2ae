import { createHmac } from 'node:crypto';
import { database } from '../../db/database';
import { hashSecret } from './secrets';
import { sessionSecret } from './session-secret';

const KNOWN_SECONDS = 365 * 24 * 3600;

/** The cookie's name and value. Each person has their own, and whatever ends all of their sessions ends this too. */
async function markOf(email: string): Promise<string> {
  const user = await database().read.user.findUnique({ where: { email } });
  const secret = await sessionSecret();
  const sign = (text: string): string => createHmac('sha256', secret).update(text).digest('hex');
  return `edgebook-known-${sign(`name ${email}`).slice(0, 12)}=${sign(`known ${email} ${user?.sessionVersion}`)}`;
}

/** Marks a browser in which the person has signed in. It outlives signing out, and is no credential. */
export async function knownBrowserCookie(email: string): Promise<string> {
  return `${await markOf(email)}; Max-Age=${KNOWN_SECONDS}; Path=/api/v1/session; HttpOnly; SameSite=Strict`;
}

export async function isKnownBrowser(email: string, cookies: string): Promise<boolean> {
  // Hashes are compared, so that the time taken says nothing about the mark.
  return cookies
    .split(/;\s*/)
    .map(hashSecret)
    .includes(hashSecret(await markOf(email)));
}
