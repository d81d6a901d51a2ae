import type { Credential, Role } from '../../domain/permissions';
import type { Queries } from '../database';
import { select } from '../sql';

export interface ActiveUser {
  id: string;
  name: string;
  email: string;
  role: Role;
  /** The desk's, at the same moment. */
  accessVersion: number;
  /** A token's limit, as `limitIn` reads it. */
  writesTo?: string | null;
}

/** The ids of the only strategies that a token may write to, if it has a limit. */
export function limitIn({ writesTo }: Pick<ActiveUser, 'writesTo'>): number[] | undefined {
  return writesTo ? (JSON.parse(writesTo) as number[]) : undefined;
}

// Plain SQL, since one of these runs for every request.
const USER = 'u."id", u."name", u."email", u."role", (SELECT "accessVersion" FROM "Desk") AS "accessVersion"';
const BY_SESSION = `SELECT ${USER} FROM "User" u WHERE u."id" = ? AND u."sessionVersion" = ? AND NOT u."disabled"`;
const BY_TOKEN = `SELECT ${USER}, t."writesTo" FROM "ApiToken" t JOIN "User" u ON u."id" = t."ownerId"
  WHERE t."hash" = ? AND t."revokedAt" IS NULL AND NOT u."disabled"`;

export async function activeUser(db: Queries, credential: Credential): Promise<ActiveUser | undefined> {
  const [user] = await ('tokenHash' in credential
    ? select<ActiveUser>(db, BY_TOKEN, credential.tokenHash)
    : select<ActiveUser>(db, BY_SESSION, credential.userId, credential.sessionVersion));
  return user;
}
