import type { Entry } from '../../domain/ledger/trade';
import type { Queries } from '../database';
import { entriesById, IS_CURRENT } from './entries';
import { entrySql, toEntry, type StoredEntry } from './entry-rows';
import { select, selectMatching } from '../sql';

const NOT_BY_HAND = `(SELECT c."kind" FROM "Change" c WHERE c."id" = t."changeId") NOT IN ('correct', 'move')`;

/** Of these entries, by id, the current ones that no person's correction or move has made. */
export async function entriesNotAmendedByHand(db: Queries, ids: readonly number[]): Promise<Map<number, Entry>> {
  const keys = { table: 'Entry', columns: ['id'], values: ids.map((id) => [id]) };
  const rows = await selectMatching<StoredEntry>(db, keys, entrySql(), `${IS_CURRENT} AND ${NOT_BY_HAND}`);
  return new Map(rows.map(toEntry).map((entry) => [entry.id, entry]));
}

/** The versions that these entries replaced, by the id of the replacement. */
export async function entriesBefore(
  db: Queries,
  replacements: readonly Entry[],
): Promise<Map<number, Entry | undefined>> {
  const keys = {
    table: 'Reversal',
    columns: ['tradeId', 'replacementId'],
    values: replacements.map(({ tradeId, id }) => [tradeId, id]),
  };
  const reversals = await selectMatching<{ entryId: number; replacementId: number }>(
    db,
    keys,
    't."entryId", t."replacementId"',
  );
  const entries = new Map(
    (
      await entriesById(
        db,
        reversals.map(({ entryId }) => entryId),
      )
    ).map((entry) => [entry.id, entry]),
  );
  return new Map(reversals.map(({ entryId, replacementId }) => [replacementId, entries.get(entryId)]));
}

const UNDO_PAGE = 10_000;

/** An import's entries that are still current, and the current versions of its trades that have since been changed. */
export async function* entriesToUndo(db: Queries, firstId: number, lastId: number): AsyncGenerator<Entry[]> {
  const later = 'SELECT "replacementId" FROM "Reversal" WHERE "tradeId" BETWEEN ? AND ?';
  for (let from = firstId; from <= lastId; from += UNDO_PAGE) {
    const to = Math.min(from + UNDO_PAGE - 1, lastId);
    const sql = `SELECT ${entrySql()} FROM "Entry" t WHERE t."id" BETWEEN ? AND ? AND ${IS_CURRENT}
      UNION ALL SELECT ${entrySql()} FROM "Entry" t WHERE t."id" IN (${later}) AND ${IS_CURRENT}`;
    yield (await select<StoredEntry>(db, sql, from, to, from, to)).map(toEntry);
  }
}
