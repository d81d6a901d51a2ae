import type { Queries } from '../database';
import { select } from '../sql';

/** A strategy that was merged away, and the one that has its trades now. */
export interface MergedStrategy {
  id: number;
  name: string;
  heirId: number;
}

/** A merge leaves a setting change on each of its two strategies, with the same names and time. */
const MERGES = `SELECT gone."strategyId" AS "id", gone."from" AS "name", heir."strategyId" AS "heirId"
  FROM "SettingChange" gone JOIN "SettingChange" heir ON heir."at" = gone."at" AND heir."from" = gone."from"
  WHERE gone."setting" = 'mergedInto' AND heir."setting" = 'mergedFrom'
  ORDER BY gone."id" DESC`;

export async function mergedStrategies(db: Queries): Promise<MergedStrategy[]> {
  const merged = new Map<number, MergedStrategy>();
  // Newest first, so that an heir that was itself merged later already leads to its own.
  for (const merge of await select<MergedStrategy>(db, MERGES))
    merged.set(merge.id, { ...merge, heirId: merged.get(merge.heirId)?.heirId ?? merge.heirId });
  return [...merged.values()];
}

export function idsMergedInto(merged: readonly MergedStrategy[], strategyId: number): number[] {
  return merged.filter(({ heirId }) => heirId === strategyId).map(({ id }) => id);
}
