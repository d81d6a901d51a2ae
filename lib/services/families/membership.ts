import type { Queries, Write } from '../../db/database';
import { familyBy, markFamilyChanged, setFamily, undoneVariants, type FamilyRow } from '../../db/desk/families';
import { insertSettingChanges, type SettingRow } from '../../db/desk/setting-rows';
import { variantsOf, type StrategyRow } from '../../db/desk/strategies';
import { DeskError } from '../../domain/errors';
import { commonOwner, requireOneCurrency } from '../../domain/ledger/family';
import { nameKey } from '../../domain/ledger/strategy';
import { authorise, type Actor } from '../../domain/permissions';
import { signedBy } from '../access/authorship';
import { requireFamily } from './family-view';

export async function authoriseKeeping(db: Queries, actor: Actor, family: FamilyRow): Promise<void> {
  const variants = await variantsOf(db, family.id);
  authorise(actor, 'keepFamily', variants.length > 0 ? { ownerId: commonOwner(variants) } : family);
}

/** A family has no history of its own: what happens to it is written in that of each variant. */
export function recordOn(
  db: Queries,
  actor: Actor,
  variants: readonly StrategyRow[],
  change: Pick<SettingRow, 'setting' | 'from' | 'to' | 'reason'>,
): Promise<void> {
  const signed = { ...change, ...signedBy(actor) };
  return insertSettingChanges(
    db,
    variants.map(({ id }) => ({ ...signed, strategyId: id })),
  );
}

async function takenOutOf(db: Queries, { name }: FamilyRow): Promise<Set<number | null>> {
  const changes = await db.settingChange.findMany({ where: { setting: 'family', from: name, to: null } });
  return new Set(changes.map(({ strategyId }) => strategyId));
}

/** One that was taken out, or is imported again after an undo, is already counted among the departed. */
async function countReturns(write: Write, family: FamilyRow, joiners: readonly StrategyRow[]): Promise<void> {
  if (family.departed === 0) return;
  const { db } = write;
  const undone = new Map((await undoneVariants(db, family.id)).map(({ id, name }) => [nameKey(name), id]));
  const replaced = joiners.flatMap((joiner) => undone.get(joiner.nameKey) ?? []);
  await setFamily(write, replaced, null);
  const takenOut = await takenOutOf(db, family);
  const returns = joiners.filter((joiner) => undone.has(joiner.nameKey) || takenOut.has(joiner.id)).length;
  await db.family.update({ where: { id: family.id }, data: { departed: Math.max(family.departed - returns, 0) } });
}

interface Joining {
  name: string;
  strategies: readonly StrategyRow[];
  reason: string | undefined;
  /** The request's field to blame for a refusal. */
  field: string;
  /** Made by this same write. Their histories stay empty, so that undoing an import still removes them. */
  newIds?: ReadonlySet<number | null>;
}

/** Refuses strategies that cannot join. It only reads, and gives the family, if there is one, and those not yet in it. */
export async function checkJoining(
  db: Queries,
  actor: Actor,
  { name, strategies, field }: Pick<Joining, 'name' | 'strategies' | 'field'>,
): Promise<{ known: FamilyRow | undefined; joiners: StrategyRow[] }> {
  const known = await familyBy(db, 'nameKey', nameKey(name));
  if (known) await authoriseKeeping(db, actor, known);
  for (const strategy of strategies) authorise(actor, 'keepFamily', strategy);
  requireOneCurrency(known ? [known, ...strategies] : strategies, field);
  const joiners = strategies.filter(({ familyId }) => !known || familyId !== known.id);
  const taken = joiners.find(({ familyId }) => familyId);
  if (taken?.familyId) {
    const problem = `"${taken.name}" is already in the family "${(await requireFamily(db, taken.familyId)).name}"`;
    throw new DeskError('conflict', `${field}: ${problem}. A desk head can take it out.`, { field });
  }
  return { known, joiners };
}

/** Makes the family if there is none of that name. There must be at least one strategy. */
export async function joinFamily(write: Write, actor: Actor, joining: Joining): Promise<FamilyRow> {
  const { db } = write;
  const { name, strategies, reason, newIds } = joining;
  const { known, joiners } = await checkJoining(db, actor, joining);
  const { currency } = strategies[0] as StrategyRow;
  const data = { name, nameKey: nameKey(name), currency, ownerId: commonOwner(strategies) };
  const family = known ?? (await db.family.create({ data }));
  if (known) await countReturns(write, known, joiners);
  const ids = joiners.map(({ id }) => id);
  await setFamily(write, ids, family.id);
  await markFamilyChanged(write, family.id);
  const older = joiners.filter(({ id }) => !newIds?.has(id));
  await recordOn(db, actor, older, { setting: 'family', to: family.name, reason });
  return requireFamily(db, family.id);
}

/** Before a merge. A variant's backtest must not shed its allowance, so the strategy that gets it takes its place. */
export async function passOnPlace(
  write: Write,
  actor: Actor,
  [source, target]: readonly [StrategyRow, StrategyRow],
  reason: string,
): Promise<void> {
  const { db } = write;
  if (!source.familyId || source.familyId === target.familyId) return;
  if (!(await db.tally.findFirst({ where: { strategyId: source.id, stage: 'backtest' } }))) return;
  const { name } = await requireFamily(db, source.familyId);
  await joinFamily(write, actor, { name, strategies: [target], reason, field: 'into' });
  await setFamily(write, [source.id], null);
}
