import { bareConnection } from './driver';

type Period = { from: string; to: string } | undefined;

const DAY_MS = 86_400_000;

// The baseline gets every advantage: current trades only, in memory, under an index that covers the query.
const PREPARE = `
  CREATE TEMP TABLE trade AS
    SELECT "strategyId" AS strategy, "positionId" AS position, "closedAt" AS closed, pnl FROM "Entry" e
    WHERE stage = 'live' AND NOT EXISTS (SELECT 1 FROM "Reversal" WHERE "entryId" = e.id);
  CREATE INDEX covering ON trade (strategy, closed, pnl);
  CREATE TEMP TABLE strategies AS SELECT DISTINCT strategy AS id FROM trade;
  ANALYZE trade`;

const count = (test: string) => `COUNT(*) FILTER (WHERE ${test})`;
const OUTCOMES = `${count('pnl > 0')} AS wins, ${count('pnl < 0')} AS losses, ${count('pnl = 0')} AS scratches`;

function within(period: Period) {
  return period ? `closed >= ${Date.parse(period.from)} AND closed < ${Date.parse(period.to) + DAY_MS}` : 'true';
}

/** Counts a desk, whose time zone must be UTC, from its trades alone. */
export async function openRecount(databaseUrl: string) {
  const db = await bareConnection(databaseUrl);
  await db.run(PREPARE);

  /** The baseline: one GROUP BY. It counts rows and not positions, which is less work than the leaderboard's. */
  function quick(period?: Period) {
    const source = period ? `strategy IN (SELECT id FROM strategies) AND ${within(period)}` : 'true';
    return db.rows(`SELECT strategy, ${OUTCOMES}, SUM(pnl) FROM trade WHERE ${source} GROUP BY strategy`);
  }

  /** Strategy, wins, losses, scratches and cents, with positions netted. */
  async function exact(period: Period) {
    const rows = await db.rows(`
      WITH positions AS (
        SELECT strategy, closed, pnl FROM trade WHERE position IS NULL
        UNION ALL SELECT strategy, MAX(closed), SUM(pnl) FROM trade WHERE position IS NOT NULL GROUP BY strategy, position
      ), outcomes AS (SELECT strategy, ${OUTCOMES} FROM positions WHERE ${within(period)} GROUP BY strategy),
      money AS (SELECT strategy, SUM(pnl) / 1000000 AS cents FROM trade WHERE ${within(period)} GROUP BY strategy)
      SELECT strategy, wins, losses, scratches, cents FROM money LEFT JOIN outcomes USING (strategy) ORDER BY strategy`);
    return rows.map((row) => row.map(Number));
  }
  return { quick, exact, close: db.close };
}
