import { database, perDatabase, type DeskRow, type Queries } from '../../db/database';
import { readDesk } from '../../db/desk/desk';
import { allFamilies, type FamilyRow } from '../../db/desk/families';
import { strategiesChangedAfter } from '../../db/desk/strategies';
import { talliesOf } from '../../db/tallies/tallies';
import { giveWay } from '../../domain/turns';
import { StrategyRecords } from './strategy-records';

/** The desk and all of its strategies at one version. It is never changed, only replaced. */
export interface DeskState {
  desk: DeskRow;
  strategies: ReadonlyMap<number, StrategyRecords>;
}

const cache = perDatabase<{ latest: Promise<DeskState | undefined> }>('desk-state', () => ({
  latest: Promise.resolve(undefined),
}));

const STRATEGIES_A_PAGE = 50;

/** Replaces, adds or drops each strategy that has changed since a version of the desk. */
async function reload(db: Queries, since: number, strategies: Map<number, StrategyRecords>): Promise<void> {
  let after: { version: number; id: number } | undefined = { version: since + 1, id: 0 };
  let families: Map<number | null | undefined, FamilyRow> | undefined;
  while (after) {
    const page = await strategiesChangedAfter(db, after, STRATEGIES_A_PAGE);
    // A change to a family marks all of its variants as changed, so none keeps an old copy of it.
    if (page.some(({ familyId }) => familyId))
      families ??= new Map((await allFamilies(db)).map((family) => [family.id, family]));
    for (const strategy of page) {
      if (strategy.removed) strategies.delete(strategy.id);
      else strategies.set(strategy.id, new StrategyRecords(strategy, families?.get(strategy.familyId)));
    }
    const ids = page.map(({ id }) => id);
    for (const tally of await talliesOf(db, ids)) {
      const records = strategies.get(tally.strategyId);
      if (records) records.tallies[tally.stage] = tally;
    }
    // A page that is not full is the last.
    after = page[STRATEGIES_A_PAGE - 1];
    if (after) await giveWay();
  }
}

async function refresh(known: DeskState | undefined): Promise<DeskState> {
  const db = database().read;
  // The version is read before the strategies, so that one written in between is read again next time.
  const desk = await readDesk(db);
  if (desk.version === known?.desk.version) return known;
  const kept = known && known.desk.version < desk.version ? known : undefined;
  const strategies = new Map(kept?.strategies);
  await reload(db, kept?.desk.version ?? -1, strategies);
  return { desk, strategies };
}

/** The desk as of now, at the cost of reading only the strategies that some process has changed. */
export function currentState(): Promise<DeskState> {
  const cached = cache();
  const previous = cached.latest;
  // One at a time, so that a slow refresh cannot overwrite a newer one.
  const refreshed = previous.then(refresh);
  cached.latest = refreshed.catch(() => previous);
  return refreshed;
}
