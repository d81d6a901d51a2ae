import { activeUser } from '../../db/access/users';
import { database, type Write, type WriteOptions } from '../../db/database';
import { DeskError } from '../../domain/errors';
import { ROLES, type Actor } from '../../domain/permissions';
import { earlierAnswer } from '../repeats/earlier-answer';
import { KeyedAnswers } from '../repeats/keyed-answers';

/** Asks nothing of the database unless someone's access has changed since the request began. */
export async function requireStillAdmitted({ db, desk }: Write, { admitted, role }: Actor): Promise<void> {
  if (!admitted || admitted.accessVersion === desk.accessVersion) return;
  const user = await activeUser(db, admitted.credential);
  if (!user)
    throw new DeskError('unauthenticated', 'Your sign-in or API token ended during this request. Nothing was stored.');
  if (ROLES.indexOf(user.role) > ROLES.indexOf(role))
    throw new DeskError('forbidden', `You were made a ${user.role} during this request. Nothing was stored.`);
}

/**
 * A write on someone's behalf. Their access can end while they upload or wait, so it is checked again under the lock.
 * If their request has a key, what `work` gives is stored with the write, and given again to any repeat.
 */
export async function writeAs<T>(actor: Actor, work: (write: Write) => Promise<T>, options?: WriteOptions): Promise<T> {
  // Without the lock first, so that a repeat neither waits for it nor refreshes every screen.
  const earlier = await earlierAnswer<T>(actor);
  if (earlier !== undefined) return earlier;
  return database().write(async (write) => {
    await requireStillAdmitted(write, actor);
    const answers = await KeyedAnswers.load(write.db, [actor]);
    const answer = await answers.once(actor, () => work(write));
    await answers.save();
    return answer;
  }, options);
}
