import { randomUUID } from 'node:crypto';
import { hashPassword } from 'better-auth/crypto';
import type { Invitation, Link, Welcome } from '../../contracts/people';
import { endSessionsOf } from '../../db/access/sessions';
import { database, type Queries, type Write } from '../../db/database';
import { markAccessChanged } from '../../db/desk/desk';
import { DAY_MS } from '../../domain/time/calendar';
import { DeskError, invalid } from '../../domain/errors';
import { insertUser, updateUser } from './accounts';
import { forgetAttempts } from './attempts';
import { hashSecret, newSecret } from './secrets';
import { startSession, type Cookies } from './sign-in';

const LINK_LIFE_MS = 3 * DAY_MS;

async function hasHead(db: Queries): Promise<boolean> {
  return (await db.user.findFirst({ where: { role: 'head' } })) !== null;
}

export async function cancelLinksOf(db: Queries, userId: string): Promise<void> {
  await db.passwordLink.deleteMany({ where: { userId } });
}

/** A person's earlier links stop working. Links for the first head do not, since each instance prints its own. */
export async function issueLink(db: Queries, userId: string | null): Promise<Link> {
  if (userId) await cancelLinksOf(db, userId);
  const token = newSecret();
  const expiresAt = new Date(Date.now() + LINK_LIFE_MS);
  await db.passwordLink.create({ data: { hash: hashSecret(token), userId, expiresAt } });
  // A browser never sends the fragment, so the secret stays out of a proxy's log.
  return { path: `/welcome#token=${token}`, expiresAt: expiresAt.toISOString() };
}

export async function linkForFirstHead(): Promise<Link | undefined> {
  if (await hasHead(database().read)) return undefined;
  return database().write(({ db }) => issueLink(db, null), { quiet: true });
}

async function findInvitation(token: string, db: Queries): Promise<Invitation | null> {
  const link = await db.passwordLink.findFirst({
    where: { hash: hashSecret(token), expiresAt: { gt: new Date() } },
    include: { user: true },
  });
  if (!link) return null;
  if (!link.user) return (await hasHead(db)) ? null : { kind: 'first-head' };
  const { id, name, email, disabled } = link.user;
  return disabled ? null : { kind: 'user', id, name, email };
}

export async function requireInvitation(token: string, db: Queries = database().read): Promise<Invitation> {
  const invitation = await findInvitation(token, db);
  if (!invitation)
    throw new DeskError('not_found', 'This link has been used or has expired. Ask a desk head for a new one.');
  return invitation;
}

/** Also ends the person's sessions and unused links, and forgets their failed sign-ins. */
export async function storePassword(
  db: Queries,
  user: { id: string; email: string },
  passwordHash: string,
): Promise<void> {
  const where = { userId: user.id };
  await db.account.deleteMany({ where });
  await db.account.create({
    data: { ...where, id: randomUUID(), accountId: user.id, providerId: 'credential', password: passwordHash },
  });
  await endSessionsOf(db, user.id);
  await cancelLinksOf(db, user.id);
  await forgetAttempts(user.email);
  await markAccessChanged(db);
}

async function personFor(write: Write, { token, name, email }: Welcome): Promise<{ id: string; email: string }> {
  const invitation = await requireInvitation(token, write.db);
  if (invitation.kind === 'user') return updateUser(write, invitation.id, { name });
  if (!email) throw invalid('email', 'is required');
  await write.db.passwordLink.deleteMany({ where: { userId: null } });
  return insertUser(write.db, { email, name, role: 'head' });
}

export async function redeemLink(welcome: Welcome): Promise<Cookies> {
  // The link is checked before the hashing, which is slow on purpose, and again under the lock, where it is used up.
  await requireInvitation(welcome.token);
  const passwordHash = await hashPassword(welcome.password);
  const email = await database().write(async (write) => {
    const user = await personFor(write, welcome);
    await storePassword(write.db, user, passwordHash);
    return user.email;
  });
  return startSession({ email, password: welcome.password });
}
