import type { Effect } from '../generated/sqlite/client';
import { bulkInsert, rowsOf, type Bulk } from '../sql';

export type { Effect as EffectRow };

export function effectWrite(effects: readonly Effect[]): Bulk {
  return bulkInsert(rowsOf('Effect', Object.keys(effects[0] ?? {}) as (keyof Effect)[], effects));
}
