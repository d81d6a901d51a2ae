import type { Queries } from '../../db/database';
import type { RecordId } from '../../db/ledger/entries';
import { entriesNotAmendedByHand } from '../../db/ledger/imported-entries';
import { knownEntriesBetween, knownEntriesByExternalId } from '../../db/ledger/known-entries';
import type { BadRow } from '../../domain/import';
import type { Entry, TradeFacts } from '../../domain/ledger/trade';
import { KnownTrades } from '../../domain/matching/known-trades';
import { sameClock, sameInstant, sameValues } from '../../domain/matching/same-trade';
import { DAY_MS } from '../../domain/time/calendar';
import { quote } from '../../importers/problems';
import type { Match } from './matched-rows';
import type { FileRow } from './read-import';

export interface SortedRows {
  fresh: FileRow[];
  duplicates: FileRow[];
  changed: Match[];
  /** Each is also among the fresh rows or the duplicates. */
  lookAlikes: Match[];
  bad: BadRow[];
}

/** A record that is already stored, and the way to read it. A strategy that is only planned has none. */
type Stored = (RecordId & { db: Queries }) | undefined;

/** More than any two time zones differ. */
const ZONE_MARGIN_MS = 2 * DAY_MS;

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
  for (const entry of (await knownEntriesByExternalId(stored.db, stored, [...ids])).sort((x, y) => x.id - y.id))
    byId.set(entry.externalId, [...(byId.get(entry.externalId) ?? []), entry]);
  return byId;
}

/** Only the stretch of the record that the rows cover is read. */
async function knownAround(
  stored: Stored,
  rows: readonly FileRow[],
  matched: Set<number>,
): Promise<KnownTrades | undefined> {
  if (!stored || rows.length === 0) return undefined;
  const from = rows.reduce((first, { facts }) => Math.min(first, facts.closedAt), Infinity) - ZONE_MARGIN_MS;
  const until = rows.reduce((last, { facts }) => Math.max(last, facts.closedAt), 0) + ZONE_MARGIN_MS;
  const entries: Entry[] = [];
  for await (const page of knownEntriesBetween(stored.db, stored, from, until)) {
    // A million may be held at once, and matching has no use for these.
    for (const entry of page) entry.note = entry.positionId = entry.fees = null;
    entries.push(...page);
  }
  return entries.length > 0 ? new KnownTrades(entries, matched) : undefined;
}

function repeatedId({ line, facts }: FileRow): BadRow {
  const problem = `${quote(facts.externalId ?? '')} is also the id of an earlier row with other values. Give each trade its own id, or map the column as position_id`;
  return { line, column: 'id', problem };
}

/** Sorts one record's rows into new trades, ones that are or may be stored already, and known ids with new values. */
export async function sortRows(
  stored: Stored,
  rows: readonly FileRow[],
  lookAlikesAs: 'fresh' | 'duplicates',
): Promise<SortedRows> {
  const sorted: SortedRows = { fresh: [], duplicates: [], changed: [], lookAlikes: [], bad: [] };
  const matched = new Set<number>();
  const byId = await versionsOf(stored, rows);
  const unknownIds: FileRow[] = [];
  const altered: { row: FileRow; entryId: number }[] = [];
  for (const row of rows) {
    const { facts } = row;
    const versions = byId.get(facts.externalId);
    const latest = versions?.at(-1);
    if (!versions || !latest) {
      unknownIds.push(row);
      // A row stands in for its entry, so that a later row with the same id is caught.
      if (facts.externalId !== null) byId.set(facts.externalId, [facts]);
    } else if (versions.some((version) => repeats(version, facts))) {
      if ('id' in latest) matched.add(latest.tradeId);
      sorted.duplicates.push(row);
    } else if (!('id' in latest) || matched.has(latest.tradeId)) {
      sorted.bad.push(repeatedId(row));
    } else {
      matched.add(latest.tradeId);
      altered.push({ row, entryId: latest.id });
    }
  }

  // Exact repeats go first, so that a look-alike cannot take the trade that a later row repeats exactly.
  const known = await knownAround(stored, unknownIds, matched);
  const unmatched: FileRow[] = [];
  for (const row of unknownIds) (known?.claimSame(row.facts) ? sorted.duplicates : unmatched).push(row);
  for (const row of unmatched) {
    const entry = known?.claimLookAlike(row.facts, row.isDateOnly);
    if (entry) sorted.lookAlikes.push({ row, entry });
    sorted[entry ? lookAlikesAs : 'fresh'].push(row);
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
