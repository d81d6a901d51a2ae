import { database, perDatabase } from '../../db/database';
import { readDesk } from '../../db/desk/desk';
import { lastIds } from '../../db/ledger/ledger-rows';
import { asPast, newsOf } from '../../domain/alerts/news';
import type { Raised } from '../../domain/alerts/sighting';
import { Line } from '../../domain/line';
import { todayIn, type Day } from '../../domain/time/calendar';
import { giveWay } from '../../domain/turns';
import { currentState } from '../standings/desk-state';
import type { StrategyRecords } from '../standings/strategy-records';
import { amendedAfter, lossesTurnedIn, sight, type Look } from './sight';
import { storeAlerts } from './store-alerts';
import { readProgress, readWatched, saveWatched, seenByHeir, seenOf, type Progress, type Watched } from './watched';

interface Findings {
  alerts: Raised[];
  changed: Watched['records'];
  /** Strategies that were watched, and have since been merged or deleted. */
  gone: number[];
}

/**
 * One process's watch for alerts. It works without the lock, and takes that only to store what it found, provided that
 * no other process has stored anything meanwhile.
 */
export class Lookout {
  #watched: Watched = { progress: undefined, records: new Map() };
  /** The cache replaces a strategy's records when it changes, so those that are still the same need no second look. */
  #last: { version: number; today: Day; strategies: ReadonlyMap<number, StrategyRecords> } | undefined;
  readonly #looks = new Line();

  /** Raises alerts for whatever has happened since any process last looked. The first look at a desk raises none. */
  look(): Promise<void> {
    return this.#looks.run(async () => {
      const { version, timeZone } = await readDesk(database().read);
      if (version === this.#last?.version && todayIn(timeZone) === this.#last.today) return;
      while (!(await this.#tryToLook(false)));
    });
  }

  /** Takes the desk as `work` leaves it to be the past. */
  afterSilently(work: () => Promise<void>): Promise<void> {
    return this.#looks.run(async () => {
      await work();
      while (!(await this.#tryToLook(true)));
    });
  }

  /** False if another process got there first. */
  async #tryToLook(silently: boolean): Promise<boolean> {
    const db = database().read;
    const { version } = await readDesk(db);
    // What was seen is read before what is true, so that it is never the newer of the two.
    if ((await readProgress(db))?.stamp !== this.#watched.progress?.stamp) this.#watched = await readWatched(db);
    const progress = silently ? undefined : this.#watched.progress;
    const { change: changeId } = await lastIds(db);
    const { desk, strategies } = await currentState();
    const today = todayIn(desk.timeZone);
    // Instances' clocks differ a little, so the day never goes back by one.
    const isNewDay = !progress || today > progress.day || today < progress.day - 1;

    const looked = progress && this.#last?.today === today ? this.#last.strategies : undefined;
    const due = [...strategies.values()].filter((records) => looked?.get(records.strategy.id) !== records);
    const amended = await amendedAfter(progress?.changeId ?? changeId);
    const look = { timeZone: desk.timeZone, today, since: Math.min(progress?.day ?? today, today), amended };
    const gone = [...this.#watched.records.keys()].filter((id) => !strategies.has(id));
    const found = await this.#compare(due, gone, look, !progress);
    if (progress) found.alerts.push(...(await lossesTurnedIn({ gt: progress.changeId, lte: changeId })));

    const hasNews = isNewDay || found.alerts.length > 0 || found.changed.size > 0 || gone.length > 0;
    if (hasNews && !(await this.#store(found, { day: isNewDay ? today : progress.day, changeId }))) return false;
    this.#last = { version, today, strategies };
    return true;
  }

  async #compare(due: readonly StrategyRecords[], gone: number[], look: Look, isPast: boolean): Promise<Findings> {
    const found: Findings = { alerts: [], changed: new Map(), gone };
    const inherited = await seenByHeir(database().read, this.#watched, gone);
    for (const records of due) {
      await giveWay();
      const { id } = records.strategy;
      const was = seenOf(this.#watched, id);
      const now = await sight(records, look, was);
      if (!now) continue;
      const { alerts, seen } = isPast ? asPast(now) : newsOf(was, now, inherited.get(id) ?? []);
      found.alerts.push(...alerts);
      const state = JSON.stringify(seen);
      if (state !== this.#watched.records.get(id)) found.changed.set(id, state);
    }
    return found;
  }

  async #store({ alerts, changed, gone }: Findings, reached: Omit<Progress, 'stamp'>): Promise<boolean> {
    const progress = await database().write(
      async ({ db }) => {
        if ((await readProgress(db))?.stamp !== this.#watched.progress?.stamp) return undefined;
        if (alerts.length > 0) await storeAlerts(db, alerts);
        return saveWatched(db, reached, changed, gone);
      },
      { quiet: alerts.length === 0 },
    );
    if (!progress) return false;
    const records = new Map([...this.#watched.records, ...changed]);
    for (const id of gone) records.delete(id);
    this.#watched = { progress, records };
    return true;
  }
}

export const lookout = perDatabase('lookout', () => new Lookout());

/** Marks where the past ends, on a desk that has never been watched. */
export async function beginWatch(): Promise<void> {
  if (!(await readProgress(database().read))) await lookout().look();
}
