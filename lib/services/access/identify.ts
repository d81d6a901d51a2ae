import type { Session } from '../../contracts/desk';
import { database } from '../../db/database';
import { holderOfSession } from '../../db/access/sessions';
import { activeUser, limitIn, type ActiveUser } from '../../db/access/users';
import { DeskError } from '../../domain/errors';
import { SHOWN_PERSON_HEADER, type Actor, type Channel, type Credential } from '../../domain/permissions';
import { getDesk } from '../desk/desk';
import { sessionIdOf } from './browser-session';
import { hashSecret } from './secrets';

export type SignedIn = Omit<ActiveUser, 'accessVersion' | 'writesTo'> & Actor;

async function admit(via: Channel, credential: Credential): Promise<SignedIn | undefined> {
  const found = await activeUser(database().read, credential);
  if (!found) return undefined;
  const { accessVersion, ...user } = found;
  return { ...user, via, writesTo: limitIn(user), admitted: { credential, accessVersion } };
}

/** Asks the database every time, so that a revoked token or a disabled person stops at once. */
export async function identify(headers: Headers): Promise<SignedIn | undefined> {
  // Any other scheme is left alone: it may be meant for a proxy in front.
  const token = /^Bearer\s+(.+)$/i.exec(headers.get('authorization') ?? '')?.[1];
  if (token) return admit('token', { tokenHash: hashSecret(token) });
  const sessionId = await sessionIdOf(headers);
  const holder = sessionId && (await holderOfSession(sessionId));
  return holder ? admit('browser', { userId: holder.userId, sessionVersion: holder.sessionVersion }) : undefined;
}

export async function authenticate(headers: Headers): Promise<SignedIn> {
  const user = await identify(headers);
  if (!user)
    throw new DeskError('unauthenticated', 'Sign in, or send a valid API token as "Authorization: Bearer TOKEN".');
  if ((headers.get(SHOWN_PERSON_HEADER) ?? user.id) !== user.id)
    throw new DeskError('unauthenticated', `This browser is now signed in as ${user.name}. Sign in again as yourself.`);
  return user;
}

export async function getSession({ id, name, email, role }: SignedIn): Promise<Session> {
  return { user: { id, name, email, role }, desk: await getDesk() };
}
