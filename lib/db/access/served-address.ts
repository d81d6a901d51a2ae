import { database } from '../database';

// It is kept in the sign-in library's table of loose values, which backups leave out: a restored desk is elsewhere.
const where = { id: 'served-address' };
const NEVER = new Date('9999-01-01');

/** The address of the server that last started on this desk. */
export async function servedAddress(): Promise<string | undefined> {
  return (await database().read.verification.findUnique({ where }))?.value;
}

export async function noteServedAddress(value: string): Promise<void> {
  // Asked first, so that an ordinary restart does not wait for the desk's lock.
  if ((await servedAddress()) === value) return;
  const create = { ...where, identifier: where.id, value, expiresAt: NEVER };
  await database().write(({ db }) => db.verification.upsert({ where, create, update: { value } }), { quiet: true });
}
