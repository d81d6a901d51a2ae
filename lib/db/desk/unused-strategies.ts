import type { Write } from '../database';
import { selectMatching, updateMatching } from '../sql';

/** An import made it and has been undone, it has no trades, and no person or frozen review has had to do with it. */
const IS_UNUSED = `EXISTS (SELECT 1 FROM "Import" i WHERE i."id" = t."importId" AND i."undoId" IS NOT NULL)
  AND NOT EXISTS (SELECT 1 FROM "Tally" y WHERE y."strategyId" = t."id")
  AND NOT EXISTS (SELECT 1 FROM "SettingChange" s WHERE s."strategyId" = t."id")
  AND NOT EXISTS (SELECT 1 FROM "Review" r WHERE r."lastChangeId" >= t."importId")
  AND t."id" NOT IN (
    SELECT e."strategyId" FROM "Effect" e JOIN "Change" c ON c."id" = e."changeId"
    WHERE c."kind" IN ('correct', 'move', 'void'))`;

/**
 * The ledger still refers to a removed strategy, so its row stays. Its name is freed by giving it a key that starts
 * with a space, which no name's key does.
 */
export async function removeUnusedStrategies({ db, desk }: Write, ids: readonly number[]): Promise<void> {
  const keys = { table: 'Strategy', columns: ['id'], values: ids.map((id) => [id]) };
  const unused = await selectMatching<{ id: number }>(db, keys, 't."id"', IS_UNUSED);
  await updateMatching(
    db,
    { ...keys, values: unused.map(({ id }) => [id]) },
    `UPDATE "Strategy" SET "removed" = true, "nameKey" = ' ' || CAST("id" AS TEXT), "version" = ?`,
    desk.version,
  );
}
