import type { Queries } from '../database';
import { select } from '../sql';

/** What voids, moves and corrections have done to one strategy's backtest. */
export interface HandChanges {
  voided: number;
  moved: number;
  corrected: number;
  /** How many more there are as a result. Negative for fewer. */
  wins: number;
  losses: number;
}

/** By strategy id, for the variants that have had any. */
export async function handChangesIn(db: Queries, familyId: number): Promise<Map<number, HandChanges>> {
  const tradesOf = (kind: string): string => `SUM(CASE WHEN c."kind" = '${kind}' THEN e."trades" ELSE 0 END)`;
  const rows = await select<Record<keyof HandChanges | 'id', number | bigint>>(
    db,
    `SELECT e."strategyId" AS "id", ${tradesOf('void')} AS "voided", ${tradesOf('move')} AS "moved",
       ${tradesOf('correct')} AS "corrected", SUM(e."winsAfter" - e."winsBefore") AS "wins",
       SUM(e."lossesAfter" - e."lossesBefore") AS "losses"
     FROM "Effect" e JOIN "Change" c ON c."id" = e."changeId"
     WHERE e."stage" = 'backtest' AND c."kind" IN ('void', 'move', 'correct')
       AND e."strategyId" IN (SELECT "id" FROM "Strategy" WHERE "familyId" = ?)
     GROUP BY e."strategyId"`,
    familyId,
  );
  return new Map(
    rows.map(({ id, voided, moved, corrected, wins, losses }) => [
      Number(id),
      {
        voided: Number(voided),
        moved: Number(moved),
        corrected: Number(corrected),
        wins: Number(wins),
        losses: Number(losses),
      },
    ]),
  );
}
