import type { Entry } from '../../domain/ledger/trade';
import type { Queries } from '../database';
import type { RecordId } from './entries';
import { entrySql, toEntry, type StoredEntry } from './entry-rows';
import { select, selectMatching } from '../sql';

/**
 * Keeps PostgreSQL from turning a subquery into a join. Undos are rare, so it would list their reversals and search the
 * list for each entry, and one undo can have a million.
 */
const ROW_BY_ROW = 'LIMIT 1 OFFSET 0';

/**
 * What an undo took back is forgotten, so that it can be imported again. So is a version that a later import replaced,
 * if it came from an undone import or from an undo. What a person took back is not.
 */
const NOT_UNDONE = `NOT EXISTS (
  SELECT 1 FROM "Reversal" r JOIN "Change" c ON c."id" = r."changeId"
  WHERE r."tradeId" = t."tradeId" AND (
    c."kind" = 'undo' AND (r."entryId" = t."id" OR r."replacementId" IS NULL)
    OR c."kind" = 'import' AND r."entryId" = t."id" AND EXISTS (
      SELECT 1 FROM "Import" i WHERE i."id" = t."changeId" AND i."undoId" IS NOT NULL OR i."undoId" = t."changeId"))
  ${ROW_BY_ROW})`;

const PAGE = 5000;

/** A record's entries that closed from `from` until before `until`. */
export async function* knownEntriesBetween(
  db: Queries,
  record: RecordId,
  from: number,
  until: number,
): AsyncGenerator<Entry[]> {
  const sql = `SELECT ${entrySql()} FROM "Entry" t
    WHERE t."strategyId" = ? AND t."stage" = ? AND (t."closedAt", t."tradeId", t."id") > (?, ?, ?) AND t."closedAt" < ?
      AND ${NOT_UNDONE}
    ORDER BY t."closedAt", t."tradeId", t."id" LIMIT ${PAGE}`;
  let page: Entry[] = [];
  do {
    const { closedAt, tradeId, id } = page.at(-1) ?? { closedAt: from, tradeId: 0, id: 0 };
    page = (
      await select<StoredEntry>(db, sql, record.strategyId, record.stage, BigInt(closedAt), tradeId, id, BigInt(until))
    ).map(toEntry);
    yield page;
  } while (page.length === PAGE);
}

export async function knownEntriesByExternalId(
  db: Queries,
  { strategyId, stage }: RecordId,
  ids: readonly string[],
): Promise<Entry[]> {
  const values = ids.map((externalId) => [strategyId, stage, externalId]);
  const keys = { table: 'Entry', columns: ['strategyId', 'stage', 'externalId'], values };
  return (await selectMatching<StoredEntry>(db, keys, entrySql(), NOT_UNDONE)).map(toEntry);
}
