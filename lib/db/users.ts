import type { Role } from '../domain/permissions';
import type { Queries } from './database';
import { select } from './sql';

export interface ActiveUser {
  id: string;
  name: string;
  email: string;
  role: Role;
}

// Plain SQL, since one of these runs for every request.
const ACTIVE_USERS = 'SELECT u."id", u."name", u."email", u."role" FROM "User" u WHERE NOT u."disabled"';

export async function activeUserById(db: Queries, id: string): Promise<ActiveUser | undefined> {
  return (await select<ActiveUser>(db, `${ACTIVE_USERS} AND u."id" = ?`, id))[0];
}

export async function activeUserByToken(db: Queries, hash: string): Promise<ActiveUser | undefined> {
  const owner = 'SELECT "ownerId" FROM "ApiToken" WHERE "hash" = ? AND "revokedAt" IS NULL';
  return (await select<ActiveUser>(db, `${ACTIVE_USERS} AND u."id" = (${owner})`, hash))[0];
}
