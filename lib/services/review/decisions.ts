import type { LeaderboardRow } from '../../contracts/leaderboard';
import type { Decision } from '../../contracts/decisions';
import { database, type Queries } from '../../db/database';
import { DeskError, invalid } from '../../domain/errors';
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

/** For a decision that someone else got to first. To accept it would drop its reason. */
export async function alreadyDecided(db: Queries, { id, name, status }: Strategy): Promise<DeskError> {
  const last = await db.decision.findFirst({ where: { strategyId: id }, orderBy: { id: 'desc' } });
  const state = last
    ? `${last.author} has already ${status === 'active' ? 'reinstated' : status} ${name} ("${last.reason}")`
    : `${name} is already ${status}`;
  return new DeskError('conflict', `${state}. Your decision and its reason were not recorded.`);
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
