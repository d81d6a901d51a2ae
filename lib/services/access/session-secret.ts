import { database } from '../../db/database';
import { newSecret } from './secrets';

/**
 * The key that signs session cookies. It is in the database, so that every instance has the same one and there is none
 * to configure. Making it takes the desk's lock, so a server asks for it before it takes requests.
 */
export async function sessionSecret(): Promise<string> {
  const where = { id: 1 };
  const stored =
    (await database().read.sessionSecret.findUnique({ where })) ??
    (await database().write(
      ({ db }) => db.sessionSecret.upsert({ where, create: { ...where, value: newSecret() }, update: {} }),
      { quiet: true },
    ));
  return stored.value;
}
