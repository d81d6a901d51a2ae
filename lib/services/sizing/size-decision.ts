import type { Decision, NewSizeDecision } from '../../contracts/decisions';
import { DeskError } from '../../domain/errors';
import { authorise, type Actor } from '../../domain/permissions';
import { reasonInFull } from '../../domain/sizing/size-words';
import { writeAs } from '../access/write-as';
import { recordSizeDecision } from '../review/decisions';
import { requireStrategy } from '../strategies/strategy-view';
import { getSizing } from './sizing';

/** It changes nothing but the decision log: Edgebook places no orders. */
export async function decideSize(actor: Actor, { strategyId, choice, reason }: NewSizeDecision): Promise<Decision> {
  authorise(actor, 'judgeStrategy');
  // Before the lock is taken, so that no trade waits for the maths.
  const { currency, strategies } = await getSizing();
  const row = strategies.find(({ id }) => id === strategyId);
  return writeAs(actor, async ({ db }) => {
    const strategy = await requireStrategy(db, strategyId);
    if (strategy.status !== 'active' || strategy.archived) {
      const state = strategy.archived ? 'archived' : strategy.status;
      throw new DeskError(
        'conflict',
        `${strategy.name} is ${state}, so it has no size to decide on. Your decision and its reason were not recorded.`,
      );
    }
    const suggestion = row ? { ...row, currency, reason: reasonInFull(row) } : null;
    return recordSizeDecision(db, actor, strategy, { choice, suggestion }, reason);
  });
}
