import { hashPassword } from 'better-auth/crypto';
import { database } from '../../db/database';
import { requireUser } from '../access/accounts';
import { storePassword } from '../access/password-links';
import { newSecret } from '../access/secrets';
import { getDesk } from '../desk/desk';
import { DEMO_PEOPLE } from './catalogue';
import { seedDemoDesk } from './seed';

/** Seeds the demo desk the first time. Every start makes a new password, so there is no default one. */
export async function openDemoDesk(): Promise<{ emails: string[]; password: string }> {
  if (!(await getDesk()).synthetic) await seedDemoDesk();
  const emails = Object.values(DEMO_PEOPLE).map(({ email }) => email);
  const password = newSecret().slice(0, 16);
  const passwordHash = await hashPassword(password);
  await database().write(async ({ db }) => {
    for (const email of emails) await storePassword(db, await requireUser(db, { email }), passwordHash);
  });
  return { emails, password };
}
