import type { DeskRow, Queries } from './database';

/** Plain SQL, since nearly every request runs it. */
async function deskFrom(db: Queries, sql: string): Promise<DeskRow> {
  const [desk] = await db.$queryRawUnsafe<DeskRow[]>(sql);
  if (!desk) throw new Error('The Desk table has lost its row');
  return desk;
}

export function readDesk(db: Queries): Promise<DeskRow> {
  return deskFrom(db, 'SELECT * FROM "Desk"');
}

/** Updating the one row is the lock, on both engines and across processes. */
export function lockDesk(db: Queries, versionStep: 0 | 1): Promise<DeskRow> {
  return deskFrom(db, `UPDATE "Desk" SET "version" = "version" + ${versionStep} RETURNING *`);
}

/** Makes every process check again who is behind its open connections. */
export async function markAccessChanged(db: Queries): Promise<void> {
  await db.desk.update({ where: { id: 1 }, data: { accessVersion: { increment: 1 } } });
}
