import type { Role } from '../../domain/permissions';
import type { Queries } from '../database';
import { select } from '../sql';
import { holderOfSession } from './sessions';

export interface ActiveUser {
  id: string;
  name: string;
  email: string;
  role: Role;
}

// Plain SQL, since one of these runs for every request.
const USER = 'u."id", u."name", u."email", u."role"';

export async function activeUserBySession(db: Queries, sessionId: string): Promise<ActiveUser | undefined> {
  const holder = await holderOfSession(sessionId);
  if (!holder) return undefined;
  const sql = `SELECT ${USER} FROM "User" u WHERE u."id" = ? AND u."sessionVersion" = ? AND NOT u."disabled"`;
  return (await select<ActiveUser>(db, sql, holder.userId, holder.sessionVersion))[0];
}

export async function activeUserByToken(db: Queries, hash: string): Promise<ActiveUser | undefined> {
  const sql = `SELECT ${USER} FROM "ApiToken" t JOIN "User" u ON u."id" = t."ownerId"
    WHERE t."hash" = ? AND t."revokedAt" IS NULL AND NOT u."disabled"`;
  return (await select<ActiveUser>(db, sql, hash))[0];
}
