import type { LeaderboardRow } from '../../contracts/leaderboard';
import type { StatusDecisionRow } from '../../db/desk/decision-rows';
import { invalid } from '../../domain/errors';
import type { Status, Strategy } from '../../domain/ledger/strategy';
import type { Actor } from '../../domain/permissions';
import { mapInTurns } from '../../domain/turns';
import { signedBy } from '../access/authorship';
import { liveRows, toKept } from '../review/kept';

/** One for each strategy whose status would change. Under the write lock, its figures are those decided on. */
export async function statusDecisions<S extends Strategy>(
  actor: Actor,
  strategies: readonly S[],
  statusOf: (strategy: S) => Status,
  reason: string | undefined,
): Promise<StatusDecisionRow[]> {
  const decided = strategies.filter((strategy) => statusOf(strategy) !== strategy.status);
  if (decided.length === 0) return [];
  if (reason === undefined) throw invalid('reason', 'is required to pause, retire or reinstate a strategy');
  const search = decided.length === 1 ? decided[0]?.name : undefined;
  const rows = new Map((await liveRows(search)).map((row) => [row.id, row]));
  return mapInTurns(decided, (strategy) => ({
    strategyId: strategy.id,
    from: strategy.status,
    to: statusOf(strategy),
    reason,
    figures: JSON.stringify(toKept(rows.get(strategy.id) as LeaderboardRow)),
    ...signedBy(actor),
  }));
}
