import { isAPIError } from 'better-auth/api';
import type { SignIn } from '../../contracts/people';
import { deleteExpiredSessions, deleteSession } from '../../db/access/sessions';
import { database } from '../../db/database';
import { markAccessChanged } from '../../db/desk/desk';
import { DeskError } from '../../domain/errors';
import { limitAttempts, type Visitor } from './attempts';
import { auth } from './auth';
import { sessionIdOf } from './browser-session';
import { knownBrowserCookie } from './known-browser';

/** Set-Cookie values for the browser. */
export type Cookies = string[];

function noMatch(): DeskError {
  return new DeskError('unauthenticated', 'That email and password do not match.');
}

async function cookiesFor(body: SignIn): Promise<Cookies> {
  try {
    return (await (await auth()).signInEmail({ body, returnHeaders: true })).headers.getSetCookie();
  } catch (error) {
    throw isAPIError(error) && error.statusCode < 500 ? noMatch() : error;
  }
}

/** Only reads the desk. A session that is made and then refused is harmless, since nobody is given its cookie. */
export async function startSession(body: SignIn): Promise<Cookies> {
  const where = { email: body.email };
  const before = await database().read.user.findUnique({ where });
  const cookies = await cookiesFor(body);
  const after = await database().read.user.findUnique({ where });
  // Only after the password, so that a stranger learns nothing about who has an account.
  if (after?.disabled) throw new DeskError('forbidden', 'This account is disabled. Ask a desk head.');
  // The password may have been replaced while it was being checked.
  if (after?.sessionVersion !== before?.sessionVersion) throw noMatch();
  await deleteExpiredSessions();
  return [...cookies, await knownBrowserCookie(body.email)];
}

export function signIn(body: SignIn, visitor: Visitor): Promise<Cookies> {
  return limitAttempts(body.email, visitor, () => startSession(body));
}

export async function signOut(headers: Headers): Promise<Cookies> {
  // better-auth would delete the session too, but reports success even when that fails.
  const sessionId = await sessionIdOf(headers);
  if (sessionId) await deleteSession(sessionId);
  const answer = await (await auth()).signOut({ headers, returnHeaders: true });
  // Closes the session's live streams, on every instance.
  await database().write(({ db }) => markAccessChanged(db), { quiet: true });
  return answer.headers.getSetCookie();
}
