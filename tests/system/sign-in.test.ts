import { hashPassword } from 'better-auth/crypto';
import { expect, it } from 'vitest';
import { withDesk } from '../../lib/cli/with-desk';
import { database } from '../../lib/db/database';
import { storePassword } from '../../lib/services/access/password-links';
import { person } from '../support/api';
import { whileDeskIsLocked } from '../support/desk-lock';
import { freshDatabaseUrl } from '../support/scratch-databases';
import { runSql } from '../support/sql';
import { PASSWORD, send, serve } from './desk';

it("answers a desk's first ever sign-in while another process holds the lock", async () => {
  const url = await freshDatabaseUrl();
  // Not with a password link, since following one signs in.
  await withDesk(async () => {
    const [head, hash] = [await person('head'), await hashPassword(PASSWORD)];
    await database().write(({ db }) => storePassword(db, head, hash));
  }, url);
  expect(await runSql(url, 'SELECT 1 FROM "SessionSecret"')).toEqual([]);

  const server = await serve(url);
  const signIn = async (password: string) =>
    (await send(server, 'POST /api/v1/session', {}, { email: 'head@example.com', password })).status;
  expect(await whileDeskIsLocked(url, async () => [await signIn(PASSWORD), await signIn('wrong')])).toEqual([200, 401]);
});
