import { deepStrictEqual } from 'node:assert';
import Sqlite from 'better-sqlite3';
import type { Leaderboard } from '../../lib/contracts/leaderboard';

// The baseline gets every advantage: current trades only, in memory, under an index that covers the query.
const PREPARE = `
  CREATE TABLE trade AS
    SELECT strategyId, positionId, pnl FROM desk.Entry
    WHERE stage = 'live' AND id NOT IN (SELECT entryId FROM desk.Reversal);
  CREATE INDEX covering ON trade (positionId, strategyId, pnl);
  DETACH desk;
  ANALYZE`;

const COUNTS = 'strategyId, SUM(pnl > 0) AS wins, SUM(pnl < 0) AS losses, SUM(pnl = 0) AS scratches, SUM(pnl) AS pnl';
const RECOUNT = `
  SELECT strategyId AS id, SUM(wins) AS wins, SUM(losses) AS losses, SUM(scratches) AS scratches,
    SUM(pnl) / 1000000 AS cents
  FROM (
    SELECT ${COUNTS} FROM trade WHERE positionId IS NULL GROUP BY strategyId
    UNION ALL
    SELECT ${COUNTS} FROM (
      SELECT strategyId, SUM(pnl) AS pnl FROM trade WHERE positionId IS NOT NULL GROUP BY positionId, strategyId
    ) GROUP BY strategyId
  ) GROUP BY strategyId ORDER BY strategyId`;

/** One SQL statement on the bare driver that counts the desk as it is now, with no tallies. */
export function openRecount(databaseUrl: string) {
  const db = new Sqlite(':memory:');
  db.prepare('ATTACH ? AS desk').run(databaseUrl.replace(/^file:/, ''));
  db.exec(PREPARE);
  const statement = db.prepare(RECOUNT);
  return { run: () => statement.all(), close: () => db.close() };
}

/** A fast wrong answer is not worth timing. */
export function checkAgainstRecount(databaseUrl: string, { strategies }: Leaderboard) {
  const recount = openRecount(databaseUrl);
  const served = strategies
    .map(({ id, wins, losses, scratches, netPnl }) => ({
      id,
      wins,
      losses,
      scratches,
      cents: Math.round(100 * Number(netPnl)),
    }))
    .sort((x, y) => x.id - y.id);
  deepStrictEqual(served, recount.run());
  recount.close();
}
