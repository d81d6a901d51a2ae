import type { Write } from '../../db/database';
import type { StrategyRow } from '../../db/desk/strategies';
import { talliesOf } from '../../db/tallies/tallies';
import { larger } from '../../domain/money/money';
import type { Actor } from '../../domain/permissions';
import { saveSettings } from './save-settings';

/**
 * A merge must not buy a verdict by shedding a worst day. The heir takes the larger of the two, or has none if either
 * was actively trading without one. Call it before the trades move.
 */
export async function inheritWorstDay(
  write: Write,
  actor: Actor,
  [source, target]: readonly [StrategyRow, StrategyRow],
): Promise<void> {
  const tallies = await talliesOf(write.db, [source.id, target.id]);
  const isLive = ({ id }: StrategyRow): boolean =>
    tallies.some(({ strategyId, stage }) => strategyId === id && stage === 'live');
  if (!isLive(source)) return;
  const pair = [source, target];
  const isUnbounded = pair.some((one) => one.worstDay === null && one.status === 'active' && isLive(one));
  const declared = pair.flatMap(({ worstDay }) => worstDay ?? []);
  const worstDay = isUnbounded || declared.length === 0 ? null : declared.reduce(larger);
  if (worstDay !== target.worstDay)
    await saveSettings(write, actor, [target], { worstDay, reason: `${source.name} was merged into it` });
}
