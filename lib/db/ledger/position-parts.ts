import type { Entry } from '../../domain/ledger/trade';
import { giveWay } from '../../domain/turns';
import type { Queries } from '../database';
import { selectMatching } from '../sql';
import { IS_CURRENT, type RecordId } from './entries';
import { entrySql, toEntry, type StoredEntry } from './entry-rows';
import { scanSize } from './entry-pages';

/** Every version's id, current or not. SQLite finds these in an index alone, so even a huge position is quick. */
async function idsOfParts(db: Queries, record: RecordId, positionIds: ReadonlySet<string>): Promise<number[]> {
  const values = [...positionIds].map((positionId) => [record.strategyId, record.stage, positionId]);
  const keys = { table: 'Entry', columns: ['strategyId', 'stage', 'positionId'], values };
  const rows = await selectMatching<{ ids: string | null }>(db, keys, `string_agg(CAST(t."id" AS TEXT), ',') AS "ids"`);
  return JSON.parse(`[${rows.flatMap(({ ids }) => ids ?? []).join()}]`) as number[];
}

/** The current parts of these positions, a page at a time, apart from those that the caller already has. */
export async function* scanOtherParts(
  db: Queries,
  record: RecordId,
  positionIds: ReadonlySet<string>,
  known: readonly Entry[],
): AsyncGenerator<Entry[]> {
  const knownIds = new Set(known.map(({ id }) => id));
  const ids = (await idsOfParts(db, record, positionIds)).filter((id) => !knownIds.has(id));
  const size = scanSize();
  for (let start = 0; start < ids.length; start += size) {
    await giveWay();
    const keys = { table: 'Entry', columns: ['id'], values: ids.slice(start, start + size).map((id) => [id]) };
    yield (await selectMatching<StoredEntry>(db, keys, entrySql(), IS_CURRENT)).map(toEntry);
  }
}

/** The current trades that share this one's position. */
export async function otherPartsOf(db: Queries, entry: Entry): Promise<Entry[]> {
  if (entry.positionId === null) return [];
  const parts: Entry[] = [];
  for await (const page of scanOtherParts(db, entry, new Set([entry.positionId]), [entry])) parts.push(...page);
  return parts;
}
