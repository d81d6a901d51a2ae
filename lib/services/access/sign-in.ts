import { isAPIError } from 'better-auth/api';
import type { PasswordChange, SignIn } from '../../contracts/people';
import { database } from '../../db/database';
import { markAccessChanged } from '../../db/desk/desk';
import { DeskError, invalid } from '../../domain/errors';
import { limitAttempts } from './attempts';
import { auth } from './auth';
import type { SignedIn } from './identify';
import { requireInPerson } from './in-person';

/** Set-Cookie values for the browser. */
export type Cookies = string[];

async function cookiesOf(call: Promise<{ headers: Headers }>, refusal: DeskError): Promise<Cookies> {
  try {
    return (await call).headers.getSetCookie();
  } catch (error) {
    throw isAPIError(error) && error.statusCode < 500 ? refusal : error;
  }
}

function closeEndedConnections(): Promise<void> {
  return database().write(({ db }) => markAccessChanged(db), { quiet: true });
}

export async function startSession(body: SignIn): Promise<Cookies> {
  const wrong = new DeskError('unauthenticated', 'That email and password do not match.');
  const cookies = await cookiesOf((await auth()).signInEmail({ body, returnHeaders: true }), wrong);
  // Only after the password, so that a stranger learns nothing about who has an account.
  if (await database().read.user.findFirst({ where: { email: body.email, disabled: true } })) {
    throw new DeskError('forbidden', 'This account is disabled. Ask a desk head.');
  }
  return cookies;
}

export function signIn(body: SignIn, address: string): Promise<Cookies> {
  return limitAttempts(body.email, address, () => startSession(body));
}

export async function signOut(headers: Headers): Promise<Cookies> {
  const answer = await (await auth()).signOut({ headers, returnHeaders: true });
  await closeEndedConnections();
  return answer.headers.getSetCookie();
}

/** Signs every other browser out. */
export async function changePassword(
  user: SignedIn,
  change: PasswordChange,
  headers: Headers,
  address: string,
): Promise<Cookies> {
  requireInPerson(user, 'change a password');
  const api = await auth();
  const body = { ...change, revokeOtherSessions: true };
  const wrong = invalid('currentPassword', 'is not your password');
  const cookies = await limitAttempts(user.email, address, () =>
    cookiesOf(api.changePassword({ body, headers, returnHeaders: true }), wrong),
  );
  await database().write(
    async ({ db }) => {
      await db.passwordLink.deleteMany({ where: { userId: user.id } });
      await markAccessChanged(db);
    },
    { quiet: true },
  );
  return cookies;
}
