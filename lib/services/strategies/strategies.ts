import type { NewStrategy, SettingChangeView, StrategyChange, StrategyView } from '../../contracts/strategies';
import { database, type Queries, type Write } from '../../db/database';
import { allStrategies, type StrategyRow } from '../../db/desk/strategies';
import { DeskError, invalid } from '../../domain/errors';
import { authorise, can, type Actor } from '../../domain/permissions';
import { nameKey } from '../../domain/ledger/strategy';
import { authoriseJoining, sharedKeyOf } from '../../domain/ledger/namesakes';
import { refuseCurrencyName } from '../../domain/money/currency';
import { writeAs } from '../access/write-as';
import { runJob, type Job } from '../jobs/job';
import { rebuildTallies } from '../ledger/rebuild';
import { alreadyDecided } from '../review/decisions';
import { listSettingChanges } from '../desk/setting-changes';
import { saveSettings } from './save-settings';
import { nameTaken, requireStrategy, toStrategyView } from './strategy-view';

/** What a strategy is judged by. Its own trader must not be able to move the goalposts. */
const JUDGED_BY = ['ownerId', 'breakEven', 'scratchBand', 'worstDay', 'drawdownLimit', 'status'] as const;

async function checkSettings(db: Queries, actor: Actor, settings: StrategyChange, id?: number): Promise<void> {
  if (JUDGED_BY.some((setting) => settings[setting] !== undefined)) authorise(actor, 'judgeStrategy');
  if (settings.archived !== undefined) authorise(actor, 'tidyStrategies');
  if (settings.name !== undefined) {
    const namesake = await db.strategy.findUnique({ where: { nameKey: nameKey(settings.name) } });
    if (namesake && namesake.id !== id) throw nameTaken(namesake.name);
  }
  if (settings.ownerId && !(await db.user.findUnique({ where: { id: settings.ownerId } }))) {
    throw invalid('ownerId', 'is not a person on this desk');
  }
}

async function checkNamesakes(db: Queries, actor: Actor, key: string): Promise<void> {
  // A head may join any namesakes, so the strategies need not be read.
  if (can(actor, 'judgeStrategy')) return;
  authoriseJoining(
    actor,
    (await allStrategies(db)).filter((other) => sharedKeyOf(other) === key),
    'name',
  );
}

async function checkNewCurrency(db: Queries, actor: Actor, before: StrategyRow, currency: string): Promise<void> {
  const field = 'currency';
  if (await db.entry.findFirst({ where: { strategyId: before.id } }))
    throw new DeskError('conflict', `currency: cannot change, since trades are recorded in ${before.currency}`, {
      field,
    });
  if (before.familyId)
    throw new DeskError('conflict', `currency: cannot change, since its family is in ${before.currency}`, { field });
  // A worst day of 500 means far less in yen than in dollars.
  if ((before.worstDay !== null || before.scratchBand !== 0n) && !can(actor, 'judgeStrategy')) {
    const problem = `only a desk head can change it, since its worst day or scratch band is in ${before.currency}`;
    throw new DeskError('forbidden', `currency: ${problem}`, { field });
  }
  refuseCurrencyName(currency);
}

/** For use inside a larger write, such as an import. */
export async function addStrategy({ db, desk }: Write, actor: Actor, settings: NewStrategy): Promise<StrategyRow> {
  authorise(actor, 'createStrategy');
  await checkSettings(db, actor, settings);
  const { ownerId = actor.id, currency = desk.currency, breakEven: pinnedBreakEven, ...others } = settings;
  if (currency !== desk.currency) refuseCurrencyName(currency);
  await checkNamesakes(db, actor, sharedKeyOf({ name: settings.name, currency }));
  const data = {
    ...others,
    pinnedBreakEven,
    ownerId,
    currency,
    nameKey: nameKey(settings.name),
    version: desk.version,
  };
  return requireStrategy(db, (await db.strategy.create({ data })).id);
}

export async function createStrategy(actor: Actor, settings: NewStrategy): Promise<StrategyView> {
  return writeAs(actor, async (write) => toStrategyView(await addStrategy(write, actor, settings)));
}

function saveStrategy(actor: Actor, id: number, settings: StrategyChange): Promise<StrategyView> {
  return writeAs(actor, async (write) => {
    const { db } = write;
    const before = await requireStrategy(db, id);
    authorise(actor, 'describeStrategy', before);
    await checkSettings(db, actor, settings, id);
    const { name = before.name, currency = before.currency } = settings;
    if (currency !== before.currency) await checkNewCurrency(db, actor, before, currency);
    const sharedKey = sharedKeyOf({ name, currency });
    if (sharedKey !== sharedKeyOf(before)) await checkNamesakes(db, actor, sharedKey);

    const changed = await saveSettings(write, actor, [before], settings);
    if (settings.status && settings.reason && changed === 0) throw await alreadyDecided(db, before);
    const after = await requireStrategy(db, id);
    if (after.scratchBand !== before.scratchBand) await rebuildTallies(write, [after]);
    return toStrategyView(after);
  });
}

export const changeStrategyJob: Job<Parameters<typeof saveStrategy>, StrategyView> = {
  name: 'change-strategy',
  lane: 'desk',
  run: (input) => saveStrategy(...input),
};

/** A new scratch band has all of its trades counted again. */
export function changeStrategy(actor: Actor, id: number, change: StrategyChange): Promise<StrategyView> {
  return change.scratchBand === undefined
    ? saveStrategy(actor, id, change)
    : runJob(changeStrategyJob, [actor, id, change]);
}

export async function listStrategyChanges(id: number): Promise<SettingChangeView[]> {
  await requireStrategy(database().read, id);
  return listSettingChanges(id);
}
