import type { Queries, ReviewRow } from '../database';
import { select } from '../sql';

/** The strategies whose live trades from before a review have changed since it, each with its latest such change. */
export async function recordsRevisedSince(
  db: Queries,
  { lastChangeId, lastEntryId, until }: ReviewRow,
): Promise<Map<number, number>> {
  const before = `e."stage" = 'live' AND e."closedAt" < ?`;
  const rows = await select<{ strategyId: number; latest: number | bigint }>(
    db,
    `SELECT "strategyId", MAX("changeId") AS "latest" FROM (
       SELECT e."strategyId", e."changeId" FROM "Entry" e WHERE e."id" > ? AND ${before}
       UNION ALL
       SELECT e."strategyId", r."changeId" FROM "Reversal" r CROSS JOIN "Entry" e WHERE e."id" = r."entryId" AND r."changeId" > ? AND ${before}
     ) revised GROUP BY "strategyId"`,
    lastEntryId,
    until,
    lastChangeId,
    until,
  );
  return new Map(rows.map(({ strategyId, latest }) => [Number(strategyId), Number(latest)]));
}
