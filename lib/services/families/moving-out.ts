import type { Queries } from '../../db/database';
import { strategiesById } from '../../db/desk/strategies';
import { DeskError } from '../../domain/errors';
import { can, type Actor } from '../../domain/permissions';
import type { Posting } from '../ledger/ledger';
import { requireFamily } from './family-view';

/** Backtest trades that leave their family's backtests shed its allowance, which is for a desk head to permit. */
export async function authoriseMovingOut(db: Queries, actor: Actor, moves: readonly Posting[]): Promise<void> {
  if (can(actor, 'easeFamily')) return;
  const leaving = moves.flatMap(({ reverse, add }) => (reverse?.stage === 'backtest' && add ? { reverse, add } : []));
  if (leaving.length === 0) return;
  const ids = new Set(leaving.flatMap(({ reverse, add }) => [reverse.strategyId, add.strategyId]));
  const strategies = new Map((await strategiesById(db, [...ids])).map((strategy) => [strategy.id, strategy]));
  for (const { reverse, add } of leaving) {
    const [from, to] = [strategies.get(reverse.strategyId), strategies.get(add.strategyId)];
    if (!from?.familyId || (add.stage === 'backtest' && to?.familyId === from.familyId)) continue;
    const { name } = await requireFamily(db, from.familyId);
    throw new DeskError(
      'forbidden',
      `"${from.name}" is in the family "${name}", so a ${actor.role} can move its backtest trades only to another variant's backtest. Ask a desk head.`,
    );
  }
}
