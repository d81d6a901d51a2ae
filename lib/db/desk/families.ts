import type { Family } from '../../domain/ledger/family';
import type { Queries, Write } from '../database';
import { select, selectMatching, updateMatching } from '../sql';
import { strategyKeys } from './strategies';

export interface FamilyRow extends Family {
  nameKey: string;
  /** Whose it is while it has no variant. */
  ownerId: string | null;
}

const FAMILIES = `SELECT f."id", f."name", f."nameKey", f."ownerId", f."currency", f."departed", f."worstDay",
    f."tried" AS "declared", COALESCE(v."variants", 0) AS "variants"
  FROM "Family" f LEFT JOIN (
    SELECT "familyId", COUNT(*) AS "variants" FROM "Strategy" WHERE NOT "removed" GROUP BY "familyId"
  ) v ON v."familyId" = f."id"`;

async function familiesWhere(db: Queries, condition: string, ...values: unknown[]): Promise<FamilyRow[]> {
  const rows = await select<FamilyRow>(db, `${FAMILIES} ${condition}`, ...values);
  return rows.map((row) => ({ ...row, variants: Number(row.variants) }));
}

export function allFamilies(db: Queries): Promise<FamilyRow[]> {
  return familiesWhere(db, '');
}

export async function familyBy(
  db: Queries,
  column: 'id' | 'nameKey',
  value: number | string,
): Promise<FamilyRow | undefined> {
  return (await familiesWhere(db, `WHERE f."${column}" = ?`, value))[0];
}

/** Removed variants whose import was undone. */
export function undoneVariants(db: Queries, familyId: number): Promise<{ id: number; name: string }[]> {
  const sql = `SELECT t."id", t."name" FROM "Strategy" t JOIN "Import" i ON i."id" = t."importId"
    WHERE t."familyId" = ? AND t."removed" AND i."undoId" IS NOT NULL`;
  return select(db, sql, familyId);
}

export function setFamily({ db, desk }: Write, ids: readonly number[], familyId: number | null): Promise<void> {
  return updateMatching(
    db,
    strategyKeys(ids),
    'UPDATE "Strategy" SET "familyId" = ?, "version" = ?',
    familyId,
    desk.version,
  );
}

/** Each variant's verdict depends on the family, so every process must read them all again. */
export async function markFamilyChanged({ db, desk }: Write, familyId: number): Promise<void> {
  await db.strategy.updateMany({ where: { familyId, removed: false }, data: { version: desk.version } });
}

/** For strategies that are about to leave their families, if they have any. */
export async function countDepartures(write: Write, ids: readonly number[]): Promise<void> {
  const isVariant = 't."familyId" IS NOT NULL AND NOT t."removed"';
  const leavers = await selectMatching<{ familyId: number }>(write.db, strategyKeys(ids), 't."familyId"', isVariant);
  for (const id of new Set(leavers.map(({ familyId }) => familyId))) {
    const increment = leavers.filter(({ familyId }) => familyId === id).length;
    await write.db.family.update({ where: { id }, data: { departed: { increment } } });
    await markFamilyChanged(write, id);
  }
}
