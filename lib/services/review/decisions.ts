import type { LeaderboardRow } from '../../contracts/leaderboard';
import type { Decision } from '../../contracts/reviews';
import { database, type Queries } from '../../db/database';
import { invalid } from '../../domain/errors';
import type { Actor } from '../../domain/permissions';
import type { Status, Strategy } from '../../domain/ledger/strategy';
import { signedBy, toAuthorship } from '../access/authorship';
import { liveRows, readKept, toKept } from './kept';

/** Call it under the write lock, before the status changes: the figures kept are then those decided on. */
export async function recordDecision(
  db: Queries,
  actor: Actor,
  strategy: Strategy,
  to: Status,
  reason: string | undefined,
): Promise<void> {
  if (reason === undefined) throw invalid('reason', 'is required to pause, retire or reinstate a strategy');
  const row = (await liveRows(strategy.name)).find(({ id }) => id === strategy.id) as LeaderboardRow;
  const data = {
    strategyId: strategy.id,
    from: strategy.status,
    to,
    reason,
    figures: JSON.stringify(toKept(row)),
    ...signedBy(actor),
  };
  await db.decision.create({ data });
}

/** Newest first. */
export async function listDecisions(where: {
  strategyId?: number;
  id?: { gt?: number; lte?: number };
}): Promise<Decision[]> {
  const rows = await database().read.decision.findMany({ where, orderBy: { id: 'desc' } });
  return rows.map((row) => ({
    id: row.id,
    ...toAuthorship(row),
    from: row.from as Status,
    to: row.to as Status,
    ...readKept(JSON.parse(row.figures)),
  }));
}
