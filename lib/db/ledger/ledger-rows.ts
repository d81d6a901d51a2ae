import type { Channel } from '../../domain/permissions';
import type { ChangeKind, Entry } from '../../domain/ledger/trade';
import type { Queries } from '../database';
import { ENTRY_COLUMNS } from './entry-rows';
import { bulkInsert, insertRows, rowsOf, select, type Bulk } from '../sql';

interface ChangeRow {
  id: number;
  kind: ChangeKind;
  authorId: string | null;
  author: string;
  via: Channel;
  reason: string | null;
  at: number;
}

interface ReversalRow {
  entryId: number;
  tradeId: number;
  changeId: number;
  replacementId: number | null;
}

export interface LastIds {
  change: number;
  entry: number;
}

/** The writer numbers rows itself, under the write lock, so that a bulk insert need return nothing. */
export async function lastIds(db: Queries): Promise<LastIds> {
  const [last] = await select<Record<keyof LastIds, number | bigint | null>>(
    db,
    'SELECT (SELECT MAX("id") FROM "Change") AS "change", (SELECT MAX("id") FROM "Entry") AS "entry"',
  );
  return { change: Number(last?.change ?? 0), entry: Number(last?.entry ?? 0) };
}

export function insertChanges(db: Queries, changes: readonly ChangeRow[]): Promise<void> {
  return insertRows(db, rowsOf('Change', ['id', 'kind', 'authorId', 'author', 'via', 'reason', 'at'], changes));
}

export function entryWrites(entries: readonly Entry[], reversals: readonly ReversalRow[]): Bulk[] {
  // Most files fill few of the columns, and each one sent costs time in every row.
  const filled = ENTRY_COLUMNS.filter((name) => entries.some((entry) => entry[name] !== null));
  return [
    bulkInsert(rowsOf('Entry', filled, entries)),
    bulkInsert(rowsOf('Reversal', ['entryId', 'tradeId', 'changeId', 'replacementId'], reversals)),
  ];
}
