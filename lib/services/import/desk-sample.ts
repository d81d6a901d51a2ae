import type { Queries } from '../../db/database';
import type { RecordId } from '../../db/ledger/entries';
import { entriesAround } from '../../db/ledger/entry-samples';
import { TradeSample } from '../../domain/matching/trade-sample';
import type { FileRecord, FileRow } from './file-records';
import { firstAndLastClose, widened } from './row-span';

/** About how many entries are read, unless the desk has so many records that each gets the least. */
const ENTRIES = 8000;
const MOST_MOMENTS = 24;
const [LEAST_A_SIDE, MOST_A_SIDE] = [2, 32];

function evenlyFrom<T>(items: readonly T[], count: number): T[] {
  const length = Math.min(count, items.length);
  return Array.from({ length }, (_, at) => items[Math.floor((at * items.length) / length)] as T);
}

/** Where to look for a file's trades: its first close, its last, and then some between. */
export function momentsOf(records: readonly FileRecord[]): number[] {
  const ends = records.flatMap(({ rows }) => (rows.length > 0 ? firstAndLastClose(rows) : [])).sort((x, y) => x - y);
  const rows = evenlyFrom(records, MOST_MOMENTS).flatMap((record): FileRow[] => evenlyFrom(record.rows, MOST_MOMENTS));
  const between = [...new Set([...ends, ...rows.map(({ facts }) => facts.closedAt)])];
  return [...ends.slice(0, 1), ...ends.slice(-1), ...between.sort((x, y) => x - y)];
}

/** A few trades of each record from around these moments. Its cost grows with the records, and not with their trades. */
export async function sampleOfDesk(
  db: Queries,
  records: readonly RecordId[],
  [first = 0, last = 0, ...between]: readonly number[],
): Promise<TradeSample> {
  const perSide = ENTRIES / records.length / 2;
  const more = Math.min(MOST_MOMENTS, Math.max(0, Math.floor(perSide / LEAST_A_SIDE / 2) - 2));
  const moments = [...new Set([first, last, ...evenlyFrom(between, more)])];
  const count = Math.min(MOST_A_SIDE, Math.max(LEAST_A_SIDE, Math.floor(perSide / moments.length)));
  const points = records.flatMap(({ strategyId, stage }) =>
    moments.map((closedAt) => ({ strategyId, stage, closedAt })),
  );
  return new TradeSample(await entriesAround(db, points, widened(first, last), count));
}
