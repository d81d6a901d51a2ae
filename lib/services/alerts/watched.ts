import { randomUUID } from 'node:crypto';
import type { Queries } from '../../db/database';
import { bulkInsert, rowsOf, runBulks } from '../../db/sql';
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

export async function saveWatched(
  db: Queries,
  reached: Omit<Progress, 'stamp'>,
  changed: Watched['records'],
): Promise<Progress> {
  const progress = { ...reached, stamp: randomUUID() };
  const rows = [...changed, [DESK, JSON.stringify(progress)] as const].map(([strategyId, state]) => ({
    strategyId,
    state,
  }));
  await runBulks(db, [bulkInsert(rowsOf('Watched', ['strategyId', 'state'], rows), ['strategyId'])]);
  return progress;
}
