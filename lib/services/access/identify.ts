import type { Session } from '../../contracts/desk';
import { database } from '../../db/database';
import { activeUserBySession, activeUserByToken, type ActiveUser } from '../../db/access/users';
import { DeskError } from '../../domain/errors';
import type { Actor, Channel } from '../../domain/permissions';
import { getDesk } from '../desk/desk';
import { sessionIdOf } from './browser-session';
import { hashSecret } from './secrets';

export type SignedIn = ActiveUser & Actor;

function actingBy(via: Channel, user: ActiveUser | undefined): SignedIn | undefined {
  return user && { ...user, via };
}

/** Asks the database every time, so that a revoked token or a disabled person stops at once. */
export async function identify(headers: Headers): Promise<SignedIn | undefined> {
  const db = database().read;
  // Any other scheme is left alone: it may be meant for a proxy in front.
  const token = /^Bearer\s+(.+)$/i.exec(headers.get('authorization') ?? '')?.[1];
  if (token) return actingBy('token', await activeUserByToken(db, hashSecret(token)));
  const sessionId = await sessionIdOf(headers);
  return sessionId ? actingBy('browser', await activeUserBySession(db, sessionId)) : undefined;
}

export async function authenticate(headers: Headers): Promise<SignedIn> {
  const user = await identify(headers);
  if (!user)
    throw new DeskError('unauthenticated', 'Sign in, or send a valid API token as "Authorization: Bearer TOKEN".');
  return user;
}

export async function getSession({ id, name, email, role }: SignedIn): Promise<Session> {
  return { user: { id, name, email, role }, desk: await getDesk() };
}
