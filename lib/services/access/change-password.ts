import { hashPassword, verifyPassword } from 'better-auth/crypto';
import type { PasswordChange } from '../../contracts/people';
import { database } from '../../db/database';
import { invalid } from '../../domain/errors';
import { limitAttempts, type Visitor } from './attempts';
import type { SignedIn } from './identify';
import { requireInPerson } from './in-person';
import { storePassword } from './password-links';
import { startSession, type Cookies } from './sign-in';
import { writeAs } from './write-as';

async function requirePassword(userId: string, password: string): Promise<void> {
  const hash = (await database().read.account.findFirst({ where: { userId } }))?.password;
  if (!hash || !(await verifyPassword({ hash, password }))) throw invalid('currentPassword', 'is not your password');
}

/** Ends all of the person's sessions, and gives this browser a new one. */
export async function changePassword(user: SignedIn, change: PasswordChange, visitor: Visitor): Promise<Cookies> {
  requireInPerson(user, 'change a password');
  await limitAttempts(user.email, visitor, () => requirePassword(user.id, change.currentPassword));
  const passwordHash = await hashPassword(change.newPassword);
  await writeAs(user, ({ db }) => storePassword(db, user, passwordHash), { quiet: true });
  return startSession({ email: user.email, password: change.newPassword });
}
