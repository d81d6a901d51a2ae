import { randomUUID } from 'node:crypto';
import type { NewUser, UserChange, UserView } from '../../contracts/people';
import type { Queries, Write } from '../../db/database';
import { DeskError } from '../../domain/errors';
import { looksLike } from '../../domain/names';
import { MACHINE_OWNER, type Role } from '../../domain/permissions';

export async function findUsers(db: Queries, where: { id?: string; email?: string } = {}): Promise<UserView[]> {
  const users = await db.user.findMany({
    where,
    include: { accounts: { select: { id: true } } },
    orderBy: { email: 'asc' },
  });
  return users.map(({ id, name, email, role, disabled, accounts }) => ({
    id,
    name,
    email,
    role: role as Role,
    disabled,
    hasPassword: accounts.length > 0,
  }));
}

export async function requireUser(db: Queries, where: { id: string } | { email: string }): Promise<UserView> {
  const [user] = await findUsers(db, where);
  if (!user) throw new DeskError('not_found', `There is no user ${'id' in where ? where.id : where.email}.`);
  return user;
}

async function requireFreeEmail(db: Queries, email: string, forId?: string): Promise<void> {
  const holder = await db.user.findUnique({ where: { email } });
  if (holder && holder.id !== forId)
    throw new DeskError('conflict', `email: ${email} is already on this desk`, { field: 'email' });
}

/** The history shows only a name, so no two people may seem to share one. */
async function namesakeOf(db: Queries, name: string, forId?: string): Promise<string | undefined> {
  const people = [MACHINE_OWNER, ...(await db.user.findMany({ select: { id: true, name: true } }))];
  // The first release allowed namesakes, and they may keep what they have.
  if (people.some((person) => person.id === forId && person.name === name)) return undefined;
  return people.find((person) => person.id !== forId && looksLike(name, person.name))?.name;
}

async function requireFreeName(db: Queries, name: string, forId?: string): Promise<void> {
  const namesake = await namesakeOf(db, name, forId);
  if (namesake !== undefined)
    throw new DeskError('conflict', `name: is too like "${namesake}", who is already on this desk`, { field: 'name' });
}

async function nameFromEmail(db: Queries, email: string): Promise<string> {
  const short = email.slice(0, email.indexOf('@'));
  return (await namesakeOf(db, short)) === undefined ? short : email;
}

export async function insertUser(db: Queries, { email, role, name: given }: NewUser): Promise<UserView> {
  await requireFreeEmail(db, email);
  const name = given ?? (await nameFromEmail(db, email));
  await requireFreeName(db, name);
  await db.user.create({ data: { id: randomUUID(), email, role, name } });
  return requireUser(db, { email });
}

export async function updateUser({ db, desk }: Write, id: string, data: UserChange): Promise<UserView> {
  if (data.email) await requireFreeEmail(db, data.email, id);
  if (data.name) await requireFreeName(db, data.name, id);
  await db.user.update({ where: { id }, data });
  // The leaderboard shows owners' names.
  if (data.name) await db.strategy.updateMany({ where: { ownerId: id }, data: { version: desk.version } });
  return requireUser(db, { id });
}
