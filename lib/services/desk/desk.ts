import type { DeskChange, DeskView } from '../../contracts/desk';
import { database, type DeskRow } from '../../db/database';
import { readDesk } from '../../db/desk/desk';
import { allStrategies } from '../../db/desk/strategies';
import { authorise, type Actor } from '../../domain/permissions';
import { rebuildTallies } from '../ledger/rebuild';
import { recordSettingChanges } from './setting-changes';

const RECORDED = ['name', 'timeZone', 'currency', 'baseRate'] as const;

function toDeskView({ name, timeZone, currency, baseRate, synthetic, version }: DeskRow): DeskView {
  return { name, timeZone, currency, baseRate, synthetic, version };
}

export async function getDesk(): Promise<DeskView> {
  return toDeskView(await readDesk(database().read));
}

export async function changeDesk(actor: Actor, { reason, ...settings }: DeskChange): Promise<DeskView> {
  authorise(actor, 'manageDesk');
  return database().write(async ({ db, desk: before }) => {
    const after = await db.desk.update({ where: { id: before.id }, data: settings });
    if (after.timeZone !== before.timeZone) await rebuildTallies({ db, desk: after }, await allStrategies(db));
    await recordSettingChanges(db, { actor, reason, strategyId: null, settings: RECORDED, before, after });
    return toDeskView(after);
  });
}
