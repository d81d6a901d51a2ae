import { giveWay } from '../../domain/turns';
import { database, type Queries, type ReviewRow } from '../database';
import { select } from '../sql';
import { lastIds } from './ledger-rows';

/** SQLite's queries hold up the thread, and a million entries may have been added or cancelled since a review. */
const ENTRIES_A_SQLITE_QUERY = 3000;

const BEFORE = `e."stage" = 'live' AND e."closedAt" < ?`;
const REVISED = `SELECT "strategyId", MAX("changeId") AS "latest" FROM (
    SELECT e."strategyId", e."changeId" FROM "Entry" e WHERE e."id" > ? AND e."id" <= ? AND ${BEFORE}
    UNION ALL
    SELECT e."strategyId", r."changeId" FROM "Reversal" r CROSS JOIN "Entry" e
    WHERE e."id" = r."entryId" AND r."entryId" > ? AND r."entryId" <= ? AND r."changeId" > ? AND ${BEFORE}
  ) revised GROUP BY "strategyId"`;

/** The strategies whose live trades from before a review have changed since it, each with its latest such change. */
export async function recordsRevisedSince(
  db: Queries,
  { lastChangeId, lastEntryId, until }: ReviewRow,
): Promise<Map<number, number>> {
  const { entry: entries } = await lastIds(db);
  const step = database().dialect === 'sqlite' ? ENTRIES_A_SQLITE_QUERY : entries;
  const revised = new Map<number, number>();
  for (let after = 0; after < entries; after += step) {
    await giveWay();
    const added = [Math.max(after, lastEntryId), after + step, until];
    const cancelled = [after, after + step, lastChangeId, until];
    const rows = await select<{ strategyId: number; latest: number | bigint }>(db, REVISED, ...added, ...cancelled);
    for (const row of rows) {
      const strategyId = Number(row.strategyId);
      revised.set(strategyId, Math.max(revised.get(strategyId) ?? 0, Number(row.latest)));
    }
  }
  return revised;
}
