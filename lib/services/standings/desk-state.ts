import { database, perDatabase, type DeskRow } from '../../db/database';
import { readDesk } from '../../db/desk/desk';
import { strategiesChangedSince } from '../../db/desk/strategies';
import { talliesOf } from '../../db/tallies/tallies';
import { StrategyRecords } from './strategy-records';

/** The desk and all of its strategies at one version. It is never changed, only replaced. */
export interface DeskState {
  desk: DeskRow;
  strategies: ReadonlyMap<number, StrategyRecords>;
}

const cache = perDatabase<{ latest: Promise<DeskState | undefined> }>('desk-state', () => ({
  latest: Promise.resolve(undefined),
}));

async function refresh(known: DeskState | undefined): Promise<DeskState> {
  const db = database().read;
  // Read first: whatever is written after this is read again next time.
  const desk = await readDesk(db);
  if (desk.version === known?.desk.version) return known;
  const kept = known && known.desk.version < desk.version ? known : undefined;
  const changed = await strategiesChangedSince(db, kept?.desk.version ?? -1);

  const strategies = new Map(kept?.strategies);
  for (const strategy of changed) strategies.set(strategy.id, new StrategyRecords(strategy));
  for (const tally of await talliesOf(
    db,
    changed.map(({ id }) => id),
  )) {
    const records = strategies.get(tally.strategyId);
    if (records) records.tallies[tally.stage] = tally;
  }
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

/** Reads what a first date range would otherwise have to wait for. */
export async function loadLiveDays(stop: AbortSignal): Promise<void> {
  for (const records of (await currentState()).strategies.values()) if (!stop.aborted) await records.loadDays('live');
}
