import type { Queries } from '../../db/database';
import type { RecordId } from '../../db/ledger/entries';
import { IdRuns } from '../../domain/ledger/id-runs';
import { recordKey } from '../../domain/ledger/trade';

// An import holds the entries that it made, and the stored ones that its rows repeated.

interface Holding {
  firstEntryId: number;
  lastEntryId: number;
  repeated: string | null;
}

export function entriesHeldBy({ firstEntryId, lastEntryId, repeated }: Holding): IdRuns {
  return IdRuns.joining([[firstEntryId, lastEntryId], ...IdRuns.parse(repeated ?? '[]').runs]);
}

export function recordsOf({ records }: { records: string }): RecordId[] {
  return JSON.parse(records) as RecordId[];
}

export function isIntoAny(records: readonly RecordId[]): (past: { records: string }) => boolean {
  const wanted = new Set(records.map(recordKey));
  return (past) => recordsOf(past).some((record) => wanted.has(recordKey(record)));
}

/** What each import into any of these records holds, by its id, unless it has been undone. */
export async function standingHoldings(db: Queries, records: readonly RecordId[]): Promise<Map<number, IdRuns>> {
  const standing = await db.import.findMany({
    where: { undoId: null },
    select: { id: true, records: true, firstEntryId: true, lastEntryId: true, repeated: true },
  });
  return new Map(standing.filter(isIntoAny(records)).map((each) => [each.id, entriesHeldBy(each)]));
}

/** The standing import that holds these entries and no others, if there is one. */
export async function importHolding(
  db: Queries,
  records: readonly RecordId[],
  entries: IdRuns,
): Promise<number | undefined> {
  const wanted = String(entries);
  for (const [id, held] of await standingHoldings(db, records))
    if (held.runs.length === entries.runs.length && String(held) === wanted) return id;
  return undefined;
}
