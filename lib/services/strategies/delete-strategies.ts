import type { Deleted, Deletion } from '../../contracts/strategies';
import { insertSettingChanges } from '../../db/desk/setting-rows';
import type { StrategyRow } from '../../db/desk/strategies';
import { removeStrategies, strategiesOnceLive, strategiesWithTrades } from '../../db/desk/unused-strategies';
import { DeskError } from '../../domain/errors';
import { authorise, type Actor } from '../../domain/permissions';
import { formatFirst } from '../../domain/wording/format';
import { signedBy } from '../access/authorship';
import { writeAs } from '../access/write-as';
import { refuseWhileOpen } from '../fills/housekeeping';
import { requireStrategies } from './strategy-view';

const MOST_NAMED = 3;

function stillTraded(strategies: readonly StrategyRow[]): DeskError {
  const names = strategies.map(({ name }) => `"${name}"`);
  const [has, it] = strategies.length === 1 ? ['has', 'it'] : ['have', 'them'];
  const remedy = `Archive or merge ${it} instead. Nothing was deleted.`;
  return new DeskError('conflict', `${formatFirst(names, MOST_NAMED)} still ${has} trades. ${remedy}`);
}

/** All or none. Their past entries stay in the ledger. */
export async function deleteStrategies(actor: Actor, { ids, reason }: Deletion): Promise<Deleted> {
  authorise(actor, 'deleteStrategy');
  return writeAs(actor, async (write) => {
    const { db } = write;
    const strategies = await requireStrategies(db, ids);
    for (const strategy of strategies) authorise(actor, 'deleteStrategy', strategy);
    // A trader could otherwise void a bad record and then remove all sign of it.
    if ((await strategiesOnceLive(db, ids)).length > 0) authorise(actor, 'deleteOnceLive');
    const traded = new Set(await strategiesWithTrades(db, ids));
    if (traded.size > 0) throw stillTraded(strategies.filter(({ id }) => traded.has(id)));
    await refuseWhileOpen(db, strategies);

    await removeStrategies(write, ids);
    const signed = { setting: 'deleted', reason, ...signedBy(actor) };
    await insertSettingChanges(
      db,
      strategies.map(({ id, name }) => ({ ...signed, strategyId: id, from: name })),
    );
    return { deleted: strategies.length };
  });
}
