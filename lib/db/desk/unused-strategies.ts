import type { Queries, Write } from '../database';
import { selectMatching, updateMatching } from '../sql';
import { countDepartures } from './families';
import { strategyKeys } from './strategies';

/** An import made it and has been undone, it has no trades or fills, and no person or frozen review has had to do with it. */
const IS_UNUSED = `EXISTS (SELECT 1 FROM "Import" i WHERE i."id" = t."importId" AND i."undoId" IS NOT NULL)
  AND NOT EXISTS (SELECT 1 FROM "Tally" y WHERE y."strategyId" = t."id")
  AND NOT EXISTS (SELECT 1 FROM "FillBook" b WHERE b."strategyId" = t."id" AND b."lastFillAt" IS NOT NULL)
  AND NOT EXISTS (SELECT 1 FROM "SettingChange" s WHERE s."strategyId" = t."id")
  AND NOT EXISTS (SELECT 1 FROM "Review" r WHERE r."lastChangeId" >= t."importId")
  AND t."id" NOT IN (
    SELECT e."strategyId" FROM "Effect" e JOIN "Change" c ON c."id" = e."changeId"
    WHERE c."kind" IN ('correct', 'move', 'void'))`;

/**
 * The ledger still refers to a removed strategy, so its row stays. Its name is freed by giving it a key that starts
 * with a space, which no name's key does.
 */
export async function removeStrategies(write: Write, ids: readonly number[]): Promise<void> {
  const { db, desk } = write;
  await countDepartures(write, ids);
  const sql = `UPDATE "Strategy" SET "removed" = true, "nameKey" = ' ' || CAST("id" AS TEXT), "version" = ?`;
  return updateMatching(db, strategyKeys(ids), sql, desk.version);
}

async function idsWhere(db: Queries, ids: readonly number[], condition: string): Promise<number[]> {
  return (await selectMatching<{ id: number }>(db, strategyKeys(ids), 't."id"', condition)).map(({ id }) => id);
}

export async function removeUnusedStrategies(write: Write, ids: readonly number[]): Promise<void> {
  await removeStrategies(write, await idsWhere(write.db, ids, IS_UNUSED));
}

/** Those that have a current trade, at any stage. */
export function strategiesWithTrades(db: Queries, ids: readonly number[]): Promise<number[]> {
  return idsWhere(db, ids, 'EXISTS (SELECT 1 FROM "Tally" y WHERE y."strategyId" = t."id")');
}

/** Those that have had a live trade, even one that has since been voided, moved or undone. */
export function strategiesOnceLive(db: Queries, ids: readonly number[]): Promise<number[]> {
  return idsWhere(db, ids, `EXISTS (SELECT 1 FROM "Entry" e WHERE e."strategyId" = t."id" AND e."stage" = 'live')`);
}
