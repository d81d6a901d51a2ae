import type { Queries } from '../../db/database';
import type { RecordId } from '../../db/ledger/entries';
import { pageOfEntries } from '../../db/ledger/entry-pages';
import type { Overlap } from '../../domain/matching/shared-trades';
import { agrees, type OtherReport } from './other-report';
import type { FileRow } from './file-records';
import { widened } from './row-span';
import type { StoredRecord } from './sort-by-id';
import { sortRows } from './sort-rows';

const MOST_ROWS = 1000;

export interface Comparison extends Overlap {
  /** Some rows were not compared, so more may be shared. */
  isPartial: boolean;
}

async function closeAtEnd(db: Queries, record: RecordId, order: 'oldest' | 'newest'): Promise<number> {
  return (await pageOfEntries(db, record, { show: 'current', order, limit: 1 }))[0]?.closedAt ?? 0;
}

/** Which rows a record would take for its own, if they were imported into it. Only those around `lead` are tried. */
export async function compareWithHolder(
  db: Queries,
  holder: StoredRecord & { trades: number },
  rows: readonly FileRow[],
  { lead, otherReport }: { lead: FileRow | undefined; otherReport: OtherReport | undefined },
): Promise<Comparison> {
  const [first, last] = [await closeAtEnd(db, holder, 'oldest'), await closeAtEnd(db, holder, 'newest')];
  const { from, until } = widened(first, last);
  const near = rows.filter(({ facts }) => facts.closedAt >= from && facts.closedAt < until);
  const centre = lead ? near.indexOf(lead) : 0;
  const start = Math.max(0, Math.min(centre - MOST_ROWS / 2, near.length - MOST_ROWS));
  const tried = near.slice(start, start + MOST_ROWS);
  const { duplicates, changed, regrouped } = await sortRows({ db, ...holder }, tried, { otherReport });
  // Unrelated files may number their trades alike, so an id with other values counts only beside its account.
  const altered = changed.map(({ row }) => row).filter(({ facts }) => facts.externalId?.includes(':'));
  const unequal = new Set(regrouped.flatMap((order) => (agrees(order) ? [] : order.rows)));
  return {
    shared: [...duplicates.filter((row) => !unequal.has(row)), ...altered].map(({ facts }) => facts),
    rows: rows.length,
    rowsInPeriod: tried.filter(({ facts }) => facts.closedAt >= first && facts.closedAt <= last).length,
    stored: holder.trades,
    isPartial: tried.length < near.length,
  };
}
