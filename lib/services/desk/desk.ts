import type { DeskChange, DeskView } from '../../contracts/desk';
import { database, type DeskRow } from '../../db/database';
import { readDesk } from '../../db/desk/desk';
import { allStrategies } from '../../db/desk/strategies';
import { refuseCurrencyName } from '../../domain/money/currency';
import { authorise, type Actor } from '../../domain/permissions';
import { writeAs } from '../access/write-as';
import { runJob, type Job } from '../jobs/job';
import { rebuildTallies } from '../ledger/rebuild';
import { recordSettingChanges } from './setting-changes';

const RECORDED = ['name', 'timeZone', 'currency', 'baseRate'] as const;

function toDeskView({ name, timeZone, currency, baseRate, synthetic, version }: DeskRow): DeskView {
  return { name, timeZone, currency, baseRate, synthetic, version };
}

export async function getDesk(): Promise<DeskView> {
  return toDeskView(await readDesk(database().read));
}

function saveDesk(actor: Actor, { reason, ...settings }: DeskChange): Promise<DeskView> {
  return writeAs(actor, async ({ db, desk: before }) => {
    const after = await db.desk.update({ where: { id: before.id }, data: settings });
    if (after.currency !== before.currency) refuseCurrencyName(after.currency);
    if (after.timeZone !== before.timeZone) await rebuildTallies({ db, desk: after }, await allStrategies(db));
    await recordSettingChanges(db, { actor, reason, strategyId: null, settings: RECORDED, before, after });
    return toDeskView(after);
  });
}

export const changeDeskJob: Job<Parameters<typeof saveDesk>, DeskView> = {
  name: 'change-desk',
  lane: 'desk',
  run: (input) => saveDesk(...input),
};

/** A new time zone has every trade counted again. */
export async function changeDesk(actor: Actor, change: DeskChange): Promise<DeskView> {
  authorise(actor, 'manageDesk');
  return change.timeZone === undefined ? saveDesk(actor, change) : runJob(changeDeskJob, [actor, change]);
}
