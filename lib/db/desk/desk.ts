import { DeskError } from '../../domain/errors';
import { TALLY_FORMAT } from '../../domain/tallies/tally';
import type { DeskRow, Queries, WriteOptions } from '../database';

/** Plain SQL, since nearly every request runs it. */
async function deskFrom(db: Queries, sql: string): Promise<DeskRow> {
  const [desk] = await db.$queryRawUnsafe<DeskRow[]>(sql);
  if (!desk) throw new Error('The Desk table has lost its row');
  return desk;
}

/** Tallies of another format would be misread, and spoilt by a write. */
function inThisFormat(desk: DeskRow): DeskRow {
  if (desk.tallyFormat === TALLY_FORMAT) return desk;
  const message =
    desk.tallyFormat > TALLY_FORMAT
      ? 'This desk has been upgraded by a newer version of Edgebook. Nothing was stored; upgrade this instance too.'
      : "This desk's figures are being rebuilt after an upgrade or a restore. Nothing was stored; try again shortly.";
  throw new DeskError('unavailable', message, { retryAfterSeconds: 5 });
}

export function readDeskInAnyFormat(db: Queries): Promise<DeskRow> {
  return deskFrom(db, 'SELECT * FROM "Desk"');
}

export async function readDesk(db: Queries): Promise<DeskRow> {
  return inThisFormat(await readDeskInAnyFormat(db));
}

/** Updating the one row is the lock, on both engines and across processes. */
export async function lockDesk(db: Queries, { quiet, upgrading }: WriteOptions): Promise<DeskRow> {
  const desk = await deskFrom(db, `UPDATE "Desk" SET "version" = "version" + ${quiet ? 0 : 1} RETURNING *`);
  return upgrading ? desk : inThisFormat(desk);
}

/** Makes every process check again who is behind its open connections. */
export async function markAccessChanged(db: Queries): Promise<void> {
  await db.desk.update({ where: { id: 1 }, data: { accessVersion: { increment: 1 } } });
}
