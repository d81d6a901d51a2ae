import type { DeskRow, Queries } from './database';

export function readDesk(db: Queries): Promise<DeskRow> {
  return db.desk.findUniqueOrThrow({ where: { id: 1 } });
}

/** Makes every process check again who is behind its open connections. */
export async function markAccessChanged(db: Queries): Promise<void> {
  await db.desk.update({ where: { id: 1 }, data: { accessVersion: { increment: 1 } } });
}
