import type { LeaderboardRow } from '../../contracts/leaderboard';
import { keptSizingSchema, type Decision, type KeptSizing } from '../../contracts/decisions';
import { database, type Queries } from '../../db/database';
import { DeskError, invalid } from '../../domain/errors';
import type { Actor } from '../../domain/permissions';
import type { Status, Strategy } from '../../domain/ledger/strategy';
import { mapInTurns } from '../../domain/turns';
import { signedBy, toAuthorship } from '../access/authorship';
import { liveRows, readKept, toKept } from './kept';

type DecisionRow = Awaited<ReturnType<Queries['decision']['findFirstOrThrow']>>;

function toDecision(row: DecisionRow): Decision {
  return {
    id: row.id,
    ...toAuthorship(row),
    from: row.from as Status,
    to: row.to as Status,
    sizing: row.sizing === null ? null : keptSizingSchema.parse(JSON.parse(row.sizing)),
    ...readKept(JSON.parse(row.figures)),
  };
}

async function keepDecision(
  db: Queries,
  actor: Actor,
  strategy: Strategy,
  decided: { to: Status; reason: string; sizing?: string },
): Promise<DecisionRow> {
  const row = (await liveRows(strategy.name)).find(({ id }) => id === strategy.id) as LeaderboardRow;
  const figures = JSON.stringify(toKept(row));
  return db.decision.create({
    data: { strategyId: strategy.id, from: strategy.status, ...decided, figures, ...signedBy(actor) },
  });
}

/** Call it under the write lock, before the status changes: the figures kept are then those decided on. */
export async function recordDecision(
  db: Queries,
  actor: Actor,
  strategy: Strategy,
  to: Status,
  reason: string | undefined,
): Promise<void> {
  if (reason === undefined) throw invalid('reason', 'is required to pause, retire or reinstate a strategy');
  await keepDecision(db, actor, strategy, { to, reason });
}

/** Call it under the write lock. */
export async function recordSizeDecision(
  db: Queries,
  actor: Actor,
  strategy: Strategy,
  decided: Omit<KeptSizing, 'version'>,
  reason: string,
): Promise<Decision> {
  const sizing = JSON.stringify(keptSizingSchema.parse({ version: 1, ...decided }));
  return toDecision(await keepDecision(db, actor, strategy, { to: strategy.status, reason, sizing }));
}

/** For a decision that someone else got to first. To accept it would drop its reason. */
export async function alreadyDecided(db: Queries, { id, name, status }: Strategy): Promise<DeskError> {
  const last = await db.decision.findFirst({ where: { strategyId: id, sizing: null }, orderBy: { id: 'desc' } });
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
  return mapInTurns(rows, toDecision);
}
