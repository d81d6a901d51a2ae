import { hashPassword, verifyPassword } from 'better-auth/crypto';
import type { PasswordChange } from '../../contracts/people';
import { sessionVersionOf } from '../../db/access/sessions';
import { database } from '../../db/database';
import { DeskError, invalid } from '../../domain/errors';
import { limitAttempts } from './attempts';
import type { SignedIn } from './identify';
import { requireInPerson } from './in-person';
import { storePassword } from './password-links';
import { startSession, type Cookies } from './sign-in';

async function requirePassword(userId: string, password: string): Promise<void> {
  const hash = (await database().read.account.findFirst({ where: { userId } }))?.password;
  if (!hash || !(await verifyPassword({ hash, password }))) throw invalid('currentPassword', 'is not your password');
}

/** Ends all of the person's sessions, and gives this browser a new one. */
export async function changePassword(user: SignedIn, change: PasswordChange, address: string): Promise<Cookies> {
  requireInPerson(user, 'change a password');
  const sessionVersion = await sessionVersionOf(database().read, user.id);
  await limitAttempts(user.email, address, () => requirePassword(user.id, change.currentPassword));
  const passwordHash = await hashPassword(change.newPassword);
  await database().write(
    async ({ db }) => {
      // The password may have been reset, or the person disabled, while this waited for the lock.
      if ((await sessionVersionOf(db, user.id)) !== sessionVersion)
        throw new DeskError('unauthenticated', 'You have been signed out, so your password was not changed.');
      await storePassword(db, user, passwordHash);
    },
    { quiet: true },
  );
  return startSession({ email: user.email, password: change.newPassword });
}
