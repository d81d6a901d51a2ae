import { database, type Queries } from '../../db/database';
import { MINUTE_MS } from '../../domain/time/calendar';
import { DeskError } from '../../domain/errors';
import { plural } from '../../domain/wording/format';

const WINDOW_MS = 15 * MINUTE_MS;
const FAILURES_PER_ACCOUNT = 10;
const FAILURES_PER_ADDRESS = 100;

async function refuseIfSpent(db: Queries, limits: ReadonlyMap<string, number>): Promise<void> {
  const now = new Date();
  const rows = await db.signInAttempts.findMany({ where: { key: { in: [...limits.keys()] }, resetsAt: { gt: now } } });
  const spent = rows.find(({ key, count }) => count >= (limits.get(key) ?? 0));
  if (!spent) return;
  const retryAfterSeconds = Math.ceil((spent.resetsAt.getTime() - now.getTime()) / 1000);
  const wait = plural(Math.ceil(retryAfterSeconds / 60), 'minute');
  throw new DeskError(
    'rate_limited',
    `Too many failed attempts. Try again in ${wait}, or ask a desk head for a password link.`,
    { retryAfterSeconds },
  );
}

async function clearAccount(db: Queries, email: string): Promise<void> {
  await db.signInAttempts.deleteMany({ where: { key: `account ${email}` } });
}

export function forgetAttempts(email: string): Promise<void> {
  return database().signIns.write((db) => clearAccount(db, email));
}

/** Counts the attempt before making it, so that parallel guesses are limited too, and takes it back on success. */
export async function limitAttempts<T>(email: string, address: string, attempt: () => Promise<T>): Promise<T> {
  const { signIns } = database();
  const addressKey = `address ${address}`;
  const limits = new Map([
    [`account ${email}`, FAILURES_PER_ACCOUNT],
    [addressKey, FAILURES_PER_ADDRESS],
  ]);
  // Checked first without the lock, so that a flood of refused guesses does not hold up other people's sign-ins.
  await refuseIfSpent(signIns.read, limits);
  await signIns.write(async (db) => {
    await db.signInAttempts.deleteMany({ where: { resetsAt: { lte: new Date() } } });
    await refuseIfSpent(db, limits);
    for (const key of limits.keys()) {
      const create = { key, count: 1, resetsAt: new Date(Date.now() + WINDOW_MS) };
      await db.signInAttempts.upsert({ where: { key }, create, update: { count: { increment: 1 } } });
    }
  });

  const result = await attempt();
  await signIns.write(async (db) => {
    await clearAccount(db, email);
    await db.signInAttempts.updateMany({ where: { key: addressKey }, data: { count: { decrement: 1 } } });
  });
  return result;
}
