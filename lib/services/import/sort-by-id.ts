import type { Queries } from '../../db/database';
import type { RecordId } from '../../db/ledger/entries';
import { entriesNotAmendedByHand } from '../../db/ledger/imported-entries';
import { knownEntriesByExternalId } from '../../db/ledger/known-entries';
import { addUnder } from '../../domain/groups';
import type { BadRow } from '../../domain/import';
import type { Entry, TradeFacts } from '../../domain/ledger/trade';
import { sameClock, sameInstant, sameValues } from '../../domain/matching/same-trade';
import { quote } from '../../importers/problems';
import type { Match } from './matched-rows';
import type { FileRow } from './file-records';
import { hasTags } from './row-tags';

export interface StoredRecord extends RecordId {
  /** The strategies merged into it. The versions that its trades had there are what their files still say. */
  formerIds: readonly number[];
}

/** A record that is already stored, and the way to read it. A strategy that is only planned has none. */
export type Stored = (StoredRecord & { db: Queries }) | undefined;

/** The records merged into this one, and then itself. */
export function lineageOf({ formerIds, strategyId, stage }: StoredRecord): RecordId[] {
  return [...formerIds, strategyId].map((id) => ({ strategyId: id, stage }));
}

export interface SortedById {
  duplicates: FileRow[];
  /** Known ids with new values. */
  changed: Match[];
  bad: BadRow[];
  /** The ids of the stored entries that rows stand for. */
  repeated: number[];
  /** The duplicates that have tags. */
  tagged: Match[];
  /** They have no id, or one that is not known. */
  unknown: FileRow[];
  /** The ids of the trades that rows have claimed. */
  matched: Set<number>;
}

function repeats(known: TradeFacts, row: TradeFacts): boolean {
  return sameValues(known, row) && (sameClock(known, row) || sameInstant(known, row));
}

/** By external id, oldest first. */
async function versionsOf(
  stored: Stored,
  rows: readonly FileRow[],
): Promise<Map<string | null, (Entry | TradeFacts)[]>> {
  const byId = new Map<string | null, (Entry | TradeFacts)[]>();
  if (!stored) return byId;
  const ids = new Set(rows.map(({ facts }) => facts.externalId).filter((id) => id !== null));
  for (const record of lineageOf(stored))
    for (const entry of (await knownEntriesByExternalId(stored.db, record, [...ids])).sort((x, y) => x.id - y.id))
      addUnder(byId, entry.externalId, entry);
  return byId;
}

function repeatedId({ line, facts }: FileRow): BadRow {
  const problem = `${quote(facts.externalId ?? '')} is also the id of an earlier row with other values. Give each trade its own id, or map the column as position_id`;
  return { line, column: 'id', problem };
}

/** Settles the rows whose id the record knows, or an earlier row has. */
export async function sortById(stored: Stored, rows: readonly FileRow[]): Promise<SortedById> {
  const matched = new Set<number>();
  const sorted: SortedById = { duplicates: [], changed: [], bad: [], repeated: [], tagged: [], unknown: [], matched };
  const byId = await versionsOf(stored, rows);
  const altered: { row: FileRow; entryId: number }[] = [];
  for (const row of rows) {
    const { facts } = row;
    const versions = byId.get(facts.externalId);
    const latest = versions?.at(-1);
    const same = versions?.find((version) => repeats(version, facts));
    if (!latest) {
      sorted.unknown.push(row);
      // A row stands in for its entry, so that a later row with the same id is caught.
      if (facts.externalId !== null) byId.set(facts.externalId, [facts]);
    } else if (same) {
      sorted.duplicates.push(row);
      if (!('id' in same)) continue;
      matched.add(same.tradeId);
      sorted.repeated.push(same.id);
      if (hasTags(row)) sorted.tagged.push({ row, entry: same });
    } else if (!('id' in latest) || matched.has(latest.tradeId)) {
      sorted.bad.push(repeatedId(row));
    } else {
      matched.add(latest.tradeId);
      altered.push({ row, entryId: latest.id });
    }
  }

  // A trade that a person has corrected, moved or voided stays as they left it.
  const untouched =
    stored &&
    (await entriesNotAmendedByHand(
      stored.db,
      altered.map(({ entryId }) => entryId),
    ));
  for (const { row, entryId } of altered) {
    const entry = untouched?.get(entryId);
    if (entry) sorted.changed.push({ row, entry });
    else sorted.duplicates.push(row);
  }
  return sorted;
}
