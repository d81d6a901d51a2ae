import type { Link, NewUser, PersonChange, UserView } from '../../contracts/people';
import { endSessionsOf } from '../../db/access/sessions';
import { database, type Queries } from '../../db/database';
import { markAccessChanged } from '../../db/desk/desk';
import { DeskError, invalid } from '../../domain/errors';
import { authorise, type Actor } from '../../domain/permissions';
import { handOnStrategies } from '../strategies/change-several';
import { findUsers, insertUser, requireUser, updateUser } from './accounts';
import { requireInPerson } from './in-person';
import { cancelLinksOf, issueLink } from './password-links';
import { writeAs } from './write-as';

export async function listPeople(actor: Actor): Promise<UserView[]> {
  authorise(actor, 'managePeople');
  return findUsers(database().read);
}

export async function personByEmail(actor: Actor, email: string): Promise<UserView> {
  authorise(actor, 'managePeople');
  return requireUser(database().read, { email });
}

export async function addPerson(actor: Actor, person: NewUser): Promise<{ user: UserView; link: Link }> {
  authorise(actor, 'managePeople');
  requireInPerson(actor, 'add a person');
  return writeAs(actor, async ({ db }) => {
    const user = await insertUser(db, person);
    return { user, link: await issueLink(db, user.id) };
  });
}

function isEnabledHead({ role, disabled }: UserView): boolean {
  return role === 'head' && !disabled;
}

/** A head who is only invited does not count, since their link may be lost or never opened. */
async function requireWorkingHead(db: Queries, actor: Actor): Promise<void> {
  const heads = (await findUsers(db)).filter(isEnabledHead);
  if (heads.some(({ id, hasPassword }) => hasPassword || id === actor.id)) return;
  const remedy = heads[0] ? `Wait until ${heads[0].name} has set a password.` : 'Make someone else one first.';
  throw new DeskError('conflict', `The desk needs a head who can sign in. ${remedy}`);
}

export async function changePerson(actor: Actor, id: string, { handTo, ...change }: PersonChange): Promise<UserView> {
  authorise(actor, 'managePeople');
  if (handTo !== undefined && !change.disabled) throw invalid('handTo', 'can be given only with disabled: true');
  if (change.role || change.email || change.disabled === false)
    requireInPerson(actor, 'enable a person or change their email or role');
  return writeAs(actor, async (write) => {
    const { db } = write;
    const before = await requireUser(db, { id });
    const after = await updateUser(write, id, change);
    if (isEnabledHead(before) && !isEnabledHead(after)) await requireWorkingHead(db, actor);
    // On enabling too, so that no session from before comes back to life.
    if (after.disabled !== before.disabled) await endSessionsOf(db, id);
    // A link may have been sent to the mistyped address.
    if (after.disabled !== before.disabled || after.email !== before.email) await cancelLinksOf(db, id);
    if (handTo !== undefined) await handOnStrategies(write, actor, after, handTo);
    await markAccessChanged(db);
    return after;
  });
}

export async function newPasswordLink(actor: Actor, id: string): Promise<Link> {
  authorise(actor, 'managePeople');
  requireInPerson(actor, 'make a password link');
  return writeAs(actor, async ({ db }) => {
    const { disabled, email } = await requireUser(db, { id });
    if (disabled) throw new DeskError('conflict', `${email} is disabled. Enable them first.`);
    return issueLink(db, id);
  });
}
