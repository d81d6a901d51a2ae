import type { Role } from '../../domain/permissions';
import type { Queries } from '../database';
import { select } from '../sql';

export interface ActiveUser {
  id: string;
  name: string;
  email: string;
  role: Role;
}

// Plain SQL, since one of these runs for every request.
const USER = 'u."id", u."name", u."email", u."role"';

export async function activeUserBySession(db: Queries, sessionId: string): Promise<ActiveUser | undefined> {
  const sql = `SELECT ${USER}, s."expiresAt" FROM "Session" s JOIN "User" u ON u."id" = s."userId"
    WHERE s."id" = ? AND NOT u."disabled"`;
  const [found] = await select<ActiveUser & { expiresAt: Date | string }>(db, sql, sessionId);
  if (!found) return undefined;
  const { expiresAt, ...user } = found;
  return new Date(expiresAt).getTime() > Date.now() ? user : undefined;
}

export async function activeUserByToken(db: Queries, hash: string): Promise<ActiveUser | undefined> {
  const sql = `SELECT ${USER} FROM "ApiToken" t JOIN "User" u ON u."id" = t."ownerId"
    WHERE t."hash" = ? AND t."revokedAt" IS NULL AND NOT u."disabled"`;
  return (await select<ActiveUser>(db, sql, hash))[0];
}
