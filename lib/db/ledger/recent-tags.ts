import { STAGES } from '../../domain/ledger/trade';
import type { Queries } from '../database';
import { select } from '../sql';

/** Each list is read from the end of an index, so a larger ledger costs no more. */
const LATEST = 'LIMIT 500';

/** The stored tags of the latest trades and annotations, and of one strategy's latest trades, with how often each occurs. */
export async function recentTagSets(db: Queries, strategyId?: number): Promise<{ tags: string; uses: number }[]> {
  const stages = strategyId === undefined ? [] : STAGES;
  const lists = [
    `SELECT "tags" FROM "Entry" ORDER BY "id" DESC ${LATEST}`,
    `SELECT CASE WHEN "isLatest" THEN "tags" END AS "tags" FROM "Annotation" ORDER BY "id" DESC ${LATEST}`,
    ...stages.map(
      () => `SELECT "tags" FROM "Entry" WHERE "strategyId" = ? AND "stage" = ? ORDER BY "closedAt" DESC ${LATEST}`,
    ),
  ];
  const all = lists.map((list) => `SELECT "tags" FROM (${list}) latest`).join(' UNION ALL ');
  const rows = await select<{ tags: string; uses: number | bigint }>(
    db,
    `SELECT "tags", COUNT(*) AS "uses" FROM (${all}) recent WHERE "tags" IS NOT NULL GROUP BY "tags"`,
    ...stages.flatMap((stage) => [strategyId, stage]),
  );
  return rows.map(({ tags, uses }) => ({ tags, uses: Number(uses) }));
}
