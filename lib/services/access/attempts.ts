import { channel } from 'node:diagnostics_channel';
import { database, type Queries } from '../../db/database';
import { MINUTE_MS } from '../../domain/time/calendar';
import { DeskError, isDeskError, isServerFailure } from '../../domain/errors';
import { networkOf } from '../../domain/network';
import { plural } from '../../domain/wording/format';
import { isKnownBrowser } from './known-browser';
import { hashSecret } from './secrets';

const WINDOW_MS = 15 * MINUTE_MS;
const FAILURES_PER_SOURCE = 10;
const FAILURES_PER_ADDRESS = 100;
/** Past this many from all addresses, an account is under attack, and each address gets fewer tries at it. */
const FAILURES_OF_AN_ATTACK = 30;
const FAILURES_PER_SOURCE_IN_ATTACK = 2;

/** Who is trying a password. */
export interface Visitor {
  address: string;
  /** The Cookie header. */
  cookies: string;
}

export interface FailedSignIn {
  email: string;
  address: string;
  /** The password was not looked at, since there had been too many failures. */
  limited: boolean;
}

/** Carries them out of Next's bundles to the server's log. */
export const failedSignIns = channel('edgebook:failed-sign-in');

/**
 * The counts that an attempt adds to. None that a stranger can raise from elsewhere refuses an attempt by itself, or
 * they could lock the account's owner out.
 */
interface CountKeys {
  /** This account, from this address or else from the browsers that it has signed in to. */
  source: string;
  /** A known browser adds to neither of these, and is held back by neither. */
  shared: [] | [account: string, address: string];
}

/** Hashed, since `forgetAttempts` matches it with LIKE, in which an email's `_` is a wildcard. */
function accountKey(email: string): string {
  return `account ${hashSecret(email)}`;
}

async function hasTriesLeft(key: string): Promise<boolean> {
  const where = { key, count: { gte: FAILURES_PER_SOURCE }, resetsAt: { gt: new Date() } };
  return (await database().signIns.read.signInAttempts.count({ where })) === 0;
}

async function countKeysOf(email: string, { address, cookies }: Visitor): Promise<CountKeys> {
  const account = accountKey(email);
  const known = `${account} in a known browser`;
  // Once their tries are spent they count as strangers, so that one stolen cookie cannot shut the others out.
  if ((await isKnownBrowser(email, cookies)) && (await hasTriesLeft(known))) return { source: known, shared: [] };
  const network = networkOf(address);
  return { source: `${account} from ${network}`, shared: [account, `address ${network}`] };
}

async function refuseIfSpent(db: Queries, { source, shared }: CountKeys): Promise<void> {
  const now = new Date();
  const rows = await db.signInAttempts.findMany({ where: { key: { in: [source, ...shared] }, resetsAt: { gt: now } } });
  /** When the count will be below the limit again, or 0 if it is now. */
  const spentUntil = (key: string | undefined, limit: number): number =>
    rows.find((row) => row.key === key && row.count >= limit)?.resetsAt.getTime() ?? 0;
  const [account, address] = shared;
  const until = Math.max(
    spentUntil(source, FAILURES_PER_SOURCE),
    spentUntil(address, FAILURES_PER_ADDRESS),
    Math.min(spentUntil(account, FAILURES_OF_AN_ATTACK), spentUntil(source, FAILURES_PER_SOURCE_IN_ATTACK)),
  );
  if (until === 0) return;
  const retryAfterSeconds = Math.ceil((until - now.getTime()) / 1000);
  const wait = plural(Math.ceil(retryAfterSeconds / 60), 'minute');
  throw new DeskError(
    'rate_limited',
    `Too many failed attempts. Try again in ${wait}, or ask a desk head for a password link.`,
    { retryAfterSeconds },
  );
}

async function countAttempt(keys: CountKeys): Promise<void> {
  const { signIns } = database();
  // Checked first without the lock, so that a flood of refused guesses does not hold up other people's sign-ins.
  await refuseIfSpent(signIns.read, keys);
  await signIns.write(async (db) => {
    await db.signInAttempts.deleteMany({ where: { resetsAt: { lte: new Date() } } });
    await refuseIfSpent(db, keys);
    for (const key of [keys.source, ...keys.shared]) {
      const create = { key, count: 1, resetsAt: new Date(Date.now() + WINDOW_MS) };
      await db.signInAttempts.upsert({ where: { key }, create, update: { count: { increment: 1 } } });
    }
  });
}

function takeBackAttempt({ source, shared }: CountKeys): Promise<void> {
  return database().signIns.write(async (db) => {
    await db.signInAttempts.deleteMany({ where: { key: source } });
    await db.signInAttempts.updateMany({ where: { key: { in: shared } }, data: { count: { decrement: 1 } } });
  });
}

export async function forgetAttempts(email: string): Promise<void> {
  await database().signIns.write((db) =>
    db.signInAttempts.deleteMany({ where: { key: { startsWith: accountKey(email) } } }),
  );
}

/** Counts the attempt before making it, so that parallel guesses are limited too, and takes it back on success. */
export async function limitAttempts<T>(email: string, visitor: Visitor, attempt: () => Promise<T>): Promise<T> {
  const keys = await countKeysOf(email, visitor);
  try {
    await countAttempt(keys);
    const result = await attempt();
    await takeBackAttempt(keys);
    return result;
  } catch (error) {
    if (isDeskError(error) && !isServerFailure(error))
      failedSignIns.publish({
        email,
        address: visitor.address,
        limited: error.code === 'rate_limited',
      } satisfies FailedSignIn);
    throw error;
  }
}
