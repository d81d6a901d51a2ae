import type { Standing } from '../contracts/strategies';
import { database, perDatabase } from '../db/database';
import { readDesk } from '../db/desk';
import { strategiesChangedSince, type StrategyRow } from '../db/strategies';
import { talliesOf } from '../db/tallies';
import type { RecordTally } from '../domain/tally';
import type { Stage } from '../domain/trade';
import { StageStanding } from './stage-standing';
import { noSuchStrategy } from './strategy-view';

/** A strategy and its tallies at one version. Figures are worked out when first asked for, then kept. */
export class StrategyStandings {
  readonly tallies: Partial<Record<Stage, RecordTally>> = {};
  readonly #standings: Partial<Record<Stage, StageStanding>> = {};

  constructor(readonly strategy: StrategyRow) {}

  at(stage: Stage): StageStanding {
    return (this.#standings[stage] ??= new StageStanding(this.strategy, stage, this.tallies));
  }
}

interface Cache {
  version: number;
  strategies: Map<number, StrategyStandings>;
  lastRefresh: Promise<unknown>;
}

const cache = perDatabase<Cache>('standings', () => ({
  version: -1,
  strategies: new Map(),
  lastRefresh: Promise.resolve(),
}));

async function refresh(cached: Cache): Promise<ReadonlyMap<number, StrategyStandings>> {
  const db = database().read;
  // Read first: whatever is written after this is read again next time.
  const { version } = await readDesk(db);
  if (version === cached.version) return cached.strategies;
  const wentBack = version < cached.version;
  const changed = await strategiesChangedSince(db, wentBack ? -1 : cached.version);
  const tallies = await talliesOf(
    db,
    changed.map(({ id }) => id),
  );

  const strategies = new Map(wentBack ? [] : cached.strategies);
  for (const strategy of changed) strategies.set(strategy.id, new StrategyStandings(strategy));
  for (const tally of tallies) {
    const standings = strategies.get(tally.strategyId);
    if (standings) standings.tallies[tally.stage] = tally;
  }
  Object.assign(cached, { version, strategies });
  return strategies;
}

/** Every strategy as of now, at the cost of reading only those that some process has changed. */
export function currentStandings(): Promise<ReadonlyMap<number, StrategyStandings>> {
  const cached = cache();
  // One at a time, so that a slow refresh cannot overwrite a newer one.
  const refreshed = cached.lastRefresh.then(() => refresh(cached));
  cached.lastRefresh = refreshed.catch(() => undefined);
  return refreshed;
}

export async function getStanding(id: number, stage: Stage): Promise<Standing> {
  const standings = (await currentStandings()).get(id);
  if (!standings) throw noSuchStrategy(id);
  return standings.at(stage).view;
}
