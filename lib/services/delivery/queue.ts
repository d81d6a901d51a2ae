import { database } from '../../db/database';
import { WEBHOOK, type DeliveryChannel } from '../../domain/delivery/message';
import { GIVE_UP_AFTER_MS, KEEP_FOR_MS, LEASE_MS, waitAfter } from '../../domain/delivery/retries';

export interface Claim {
  id: number;
  messageId: string;
  receiver: string;
  message: string;
  storedAt: bigint;
  /** With this one. It also names the lease: whoever takes that over raises it. */
  tries: number;
}

export interface Failure {
  problem: string;
  /** No later try could do better. */
  final?: boolean;
}

export const CUT_SHORT = 'Edgebook stopped before it had an answer.';
const GRACE_MS = 1000;
const QUIET = { quiet: true };

function lease(): { dueAt: number; problem: null } {
  return { dueAt: Date.now() + LEASE_MS, problem: null };
}

/** Of a delivery that is still due: a try has begun, and has not ended. */
function isBeingSent({ tries, problem }: { tries: number; problem: string | null }): boolean {
  return tries > 0 && problem === null;
}

/** Takes the lease on the delivery that has been due longest, by putting off when it is due. */
export async function claimNext(channel: DeliveryChannel, dueBy: number): Promise<Claim | null> {
  const receiver = channel === 'webhook' ? WEBHOOK : { not: WEBHOOK };
  const where = { receiver, dueAt: { lte: dueBy } };
  // Without the lock first, since there is usually nothing.
  if (!(await database().read.delivery.findFirst({ where, select: { id: true } }))) return null;
  return database().write(async ({ db }) => {
    const due = await db.delivery.findFirst({ where, orderBy: [{ dueAt: 'asc' }, { id: 'asc' }] });
    if (!due) return null;
    if (!isBeingSent(due))
      return db.delivery.update({ where: { id: due.id }, data: { ...lease(), tries: due.tries + 1 } });
    // Its sender may only have been waiting for this lock, behind an import, so it gets a moment to renew the lease.
    const data = { dueAt: Date.now() + GRACE_MS, problem: CUT_SHORT };
    await db.delivery.update({ where: { id: due.id }, data });
    return null;
  }, QUIET);
}

export async function renewLease({ id, tries }: Claim): Promise<void> {
  await database().write(
    ({ db }) => db.delivery.updateMany({ where: { id, tries, sentAt: null }, data: lease() }),
    QUIET,
  );
}

export async function noteSent({ id }: Claim): Promise<void> {
  const data = { dueAt: null, sentAt: Date.now(), problem: null };
  await database().write(({ db }) => db.delivery.updateMany({ where: { id }, data }), QUIET);
}

export async function noteFailed({ id, tries, storedAt }: Claim, { problem, final }: Failure): Promise<void> {
  const next = Date.now() + waitAfter(tries);
  const dueAt = final || next > Number(storedAt) + GIVE_UP_AFTER_MS ? null : next;
  await database().write(
    ({ db }) => db.delivery.updateMany({ where: { id, tries, sentAt: null }, data: { dueAt, problem } }),
    QUIET,
  );
}

export async function pruneDeliveries(): Promise<void> {
  const where = { storedAt: { lt: Date.now() - KEEP_FOR_MS } };
  if (await database().read.delivery.findFirst({ where, select: { id: true } }))
    await database().write(({ db }) => db.delivery.deleteMany({ where }), QUIET);
}
