import type { FamilyChange, FamilyView, Grouping, TakingOut } from '../../contracts/families';
import type { Write } from '../../db/database';
import { countDepartures, familyBy, markFamilyChanged, setFamily, type FamilyRow } from '../../db/desk/families';
import { variantsOf } from '../../db/desk/strategies';
import { DeskError, invalid } from '../../domain/errors';
import { triedIn } from '../../domain/ledger/family';
import { nameKey } from '../../domain/ledger/strategy';
import { authorise, type Actor } from '../../domain/permissions';
import { formatCount } from '../../domain/wording/format';
import { writeAs } from '../access/write-as';
import { requireStrategies } from '../strategies/strategy-view';
import { requireFamily, toFamilyView } from './family-view';
import { authoriseKeeping, joinFamily, recordOn } from './membership';

/** What each setting is called in a variant's history. */
const RECORDED = [
  ['name', 'family'],
  ['tried', 'familyTried'],
  ['worstDay', 'familyWorstDay'],
] as const;

function checkTried(actor: Actor, family: FamilyRow, tried: number): void {
  const known = family.variants + family.departed;
  if (tried < known) throw invalid('tried', `cannot be fewer than the ${formatCount(known)} that the family has had`);
  if (tried < triedIn(family)) authorise(actor, 'easeFamily');
}

async function saveFamily(write: Write, actor: Actor, family: FamilyRow, change: FamilyChange): Promise<FamilyView> {
  const { db } = write;
  const { id } = family;
  const { name, tried, worstDay, reason } = change;
  if (worstDay !== undefined) authorise(actor, 'judgeFamily');
  if (tried !== undefined) checkTried(actor, family, tried);
  const holder = name === undefined ? undefined : await familyBy(db, 'nameKey', nameKey(name));
  if (holder && holder.id !== id)
    throw new DeskError('conflict', `name: there is already a family named "${holder.name}"`, { field: 'name' });

  await db.family.update({ where: { id }, data: { name, nameKey: name && nameKey(name), tried, worstDay } });
  await markFamilyChanged(write, id);
  const [was, is] = [toFamilyView(family), toFamilyView(await requireFamily(db, id))];
  const variants = await variantsOf(db, id);
  for (const [key, setting] of RECORDED) {
    if (was[key] === is[key]) continue;
    await recordOn(db, actor, variants, { setting, from: was[key]?.toString(), to: is[key]?.toString(), reason });
  }
  return is;
}

export async function groupStrategies(actor: Actor, { name, ids, ...settings }: Grouping): Promise<FamilyView> {
  authorise(actor, 'keepFamily');
  return writeAs(actor, async (write) => {
    const strategies = await requireStrategies(write.db, ids);
    const family = await joinFamily(write, actor, { name, strategies, reason: settings.reason, field: 'ids' });
    return saveFamily(write, actor, family, settings);
  });
}

export async function changeFamily(actor: Actor, id: number, change: FamilyChange): Promise<FamilyView> {
  authorise(actor, 'keepFamily');
  return writeAs(actor, async (write) => {
    const family = await requireFamily(write.db, id);
    await authoriseKeeping(write.db, actor, family);
    return saveFamily(write, actor, family, change);
  });
}

export async function takeOutVariants(actor: Actor, id: number, { ids, reason }: TakingOut): Promise<FamilyView> {
  authorise(actor, 'easeFamily');
  return writeAs(actor, async (write) => {
    const { db } = write;
    const { name } = await requireFamily(db, id);
    const leavers = await requireStrategies(db, ids);
    const stranger = leavers.find(({ familyId }) => familyId !== id);
    if (stranger) throw invalid('ids', `"${stranger.name}" is not in the family "${name}"`);
    await countDepartures(write, ids);
    await setFamily(write, ids, null);
    await recordOn(db, actor, leavers, { setting: 'family', from: name, reason });
    return toFamilyView(await requireFamily(db, id));
  });
}

export async function dissolveFamily(actor: Actor, id: number, reason: string): Promise<{ ok: true }> {
  authorise(actor, 'easeFamily');
  return writeAs(actor, async ({ db, desk }) => {
    const { name } = await requireFamily(db, id);
    await recordOn(db, actor, await variantsOf(db, id), { setting: 'familyDissolved', from: name, reason });
    await db.strategy.updateMany({ where: { familyId: id }, data: { familyId: null, version: desk.version } });
    await db.family.delete({ where: { id } });
    return { ok: true };
  });
}
