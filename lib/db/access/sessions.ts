import { database, type Queries } from '../database';
import { select } from '../sql';

export interface SessionHolder {
  userId: string;
  sessionVersion: number;
}

/** Whose session this is, unless it has expired or been signed out. Plain SQL, since a browser's every request asks. */
export async function holderOfSession(id: string): Promise<SessionHolder | undefined> {
  const sql = 'SELECT "userId", "sessionVersion", "expiresAt" FROM "Session" WHERE "id" = ?';
  const [found] = await select<SessionHolder & { expiresAt: Date | string }>(database().signIns.read, sql, id);
  return found && new Date(found.expiresAt).getTime() > Date.now() ? found : undefined;
}

export async function deleteSession(id: string): Promise<void> {
  await database().signIns.write((db) => db.session.deleteMany({ where: { id } }));
}

export async function deleteExpiredSessions(): Promise<void> {
  await database().signIns.write((db) => db.session.deleteMany({ where: { expiresAt: { lte: new Date() } } }));
}

/**
 * Ends all of a person's sessions from within a write to the desk. Deleting them would take a second transaction, in
 * the sign-in store, and one of the two could fail without the other. Their rows stay until they expire.
 */
export async function endSessionsOf(db: Queries, userId: string): Promise<void> {
  await db.user.update({ where: { id: userId }, data: { sessionVersion: { increment: 1 } } });
}

export async function sessionVersionOf(db: Queries, userId: string): Promise<number> {
  return (await db.user.findUniqueOrThrow({ where: { id: userId } })).sessionVersion;
}
