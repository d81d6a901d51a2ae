import { randomUUID } from 'node:crypto';
import type { Queries } from '../../db/database';
import { mergedStrategies } from '../../db/desk/merges';
import { bulkInsert, rowsOf, runBulks, updateMatching } from '../../db/sql';
import type { Seen } from '../../domain/alerts/sighting';
import { addUnder } from '../../domain/groups';
import type { Day } from '../../domain/time/calendar';

const DESK = 0;

/** How far the watch has got with the desk as a whole. */
export interface Progress {
  /** New with every save, so that a process can tell when another has got there first. */
  stamp: string;
  day: Day;
  /** Losses turned into wins have been announced up to this change. */
  changeId: number;
}

export interface Watched {
  /** Undefined until the watch has begun. */
  progress: Progress | undefined;
  /** Each live record's `Seen`, as it is stored. */
  records: Map<number, string>;
}

function toProgress(state: string | undefined): Progress | undefined {
  return state === undefined ? undefined : (JSON.parse(state) as Progress);
}

export async function readProgress(db: Queries): Promise<Progress | undefined> {
  return toProgress((await db.watched.findUnique({ where: { strategyId: DESK } }))?.state);
}

export async function readWatched(db: Queries): Promise<Watched> {
  const records = new Map((await db.watched.findMany()).map(({ strategyId, state }) => [strategyId, state]));
  const progress = toProgress(records.get(DESK));
  records.delete(DESK);
  return { progress, records };
}

export function seenOf({ records }: Watched, strategyId: number): Seen | undefined {
  const state = records.get(strategyId);
  return state === undefined ? undefined : (JSON.parse(state) as Seen);
}

/** What was known of the records that have been merged away, by the strategy that has their trades now. */
export async function seenByHeir(db: Queries, watched: Watched, gone: readonly number[]): Promise<Map<number, Seen[]>> {
  const byHeir = new Map<number, Seen[]>();
  if (gone.length === 0) return byHeir;
  for (const { id, heirId } of await mergedStrategies(db)) {
    const seen = gone.includes(id) && seenOf(watched, id);
    if (seen) addUnder(byHeir, heirId, seen);
  }
  return byHeir;
}

export async function saveWatched(
  db: Queries,
  reached: Omit<Progress, 'stamp'>,
  changed: Watched['records'],
  gone: readonly number[],
): Promise<Progress> {
  const keys = rowsOf(
    'Watched',
    ['strategyId'],
    gone.map((strategyId) => ({ strategyId })),
  );
  await updateMatching(db, keys, 'DELETE FROM "Watched"');
  const progress = { ...reached, stamp: randomUUID() };
  const rows = [...changed, [DESK, JSON.stringify(progress)] as const].map(([strategyId, state]) => ({
    strategyId,
    state,
  }));
  await runBulks(db, [bulkInsert(rowsOf('Watched', ['strategyId', 'state'], rows), ['strategyId'])]);
  return progress;
}
