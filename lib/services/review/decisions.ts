import type { LeaderboardRow } from '../../contracts/leaderboard';
import { keptSizingSchema, type Decision, type KeptSizing } from '../../contracts/decisions';
import { database, type Queries } from '../../db/database';
import { DeskError } from '../../domain/errors';
import type { Actor } from '../../domain/permissions';
import type { Status, Strategy } from '../../domain/ledger/strategy';
import { mapInTurns } from '../../domain/turns';
import { signedBy, toAuthorship } from '../access/authorship';
import { liveRows, readKept, toKept } from './kept';

type DecisionRow = Awaited<ReturnType<Queries['decision']['findFirstOrThrow']>>;

function toDecision(row: DecisionRow): Decision {
  const stored = JSON.parse(row.figures) as { mergedInto?: string };
  return {
    id: row.id,
    ...toAuthorship(row),
    from: row.from as Status,
    to: row.to as Status,
    sizing: row.sizing === null ? null : keptSizingSchema.parse(JSON.parse(row.sizing)),
    mergedInto: stored.mergedInto ?? null,
    ...readKept(stored),
  };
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
  const { id: strategyId, name, status } = strategy;
  const row = (await liveRows(name)).find(({ id }) => id === strategyId) as LeaderboardRow;
  const data = { strategyId, from: status, to: status, reason, sizing, figures: JSON.stringify(toKept(row)) };
  return toDecision(await db.decision.create({ data: { ...data, ...signedBy(actor) } }));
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
