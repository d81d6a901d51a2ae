import type { ImportOptions } from '../../contracts/imports';
import { entriesById } from '../../db/ledger/entries';
import { entriesNotAmendedByHand, versionsOfTrades } from '../../db/ledger/imported-entries';
import { knownEntriesBetween } from '../../db/ledger/known-entries';
import { isRoundTripId } from '../../domain/fills/round-trip';
import type { BadRow } from '../../domain/import';
import { byClose, type Entry } from '../../domain/ledger/trade';
import { KnownTrades } from '../../domain/matching/known-trades';
import { sortRoundTrips } from '../fills/sort-round-trips';
import type { Posting } from '../ledger/ledger';
import type { Match } from './matched-rows';
import { regroup, type OtherReport, type Regrouped } from './other-report';
import type { FileRow } from './file-records';
import { spanAround } from './row-span';
import { hasTags } from './row-tags';
import { lineageOf, sortById, type Stored } from './sort-by-id';

/** Rows that may be stored trades. Each is also counted as fresh, a duplicate or a correction, as was chosen. */
export interface Doubtful {
  lookAlikes: Match[];
  newAmounts: Match[];
  regrouped: Regrouped[];
  /** Round trips that a person has edited, and whose fills now make others. */
  keptByHand: Entry[];
}

export interface SortedRows extends Doubtful {
  fresh: FileRow[];
  duplicates: FileRow[];
  /** Known ids with new values. */
  changed: Match[];
  /** The rows, other than those, whose amounts replace the stored ones. */
  repriced: FileRow[];
  corrections: Posting[];
  /** The ids of the stored entries that rows stand for, and leave as they are. */
  repeated: number[];
  /** The rows with tags that are taken for stored trades. */
  tagged: Match[];
  bad: BadRow[];
  /** The ids of the round trips that are taken for stored closed trades. */
  standIns: string[];
}

export interface Sorting extends Partial<
  Pick<ImportOptions, 'lookAlikes' | 'newAmounts' | 'applyChanges' | 'mapping'>
> {
  otherReport: OtherReport | undefined;
  /** As in `FileRecord`. */
  withdrawn?: readonly string[];
}

/** Only the stretch of the record that the rows cover is read. */
async function knownAround(stored: Stored, rows: readonly FileRow[], withPositions: boolean): Promise<Entry[]> {
  if (!stored || rows.length === 0) return [];
  const { from, until } = spanAround(rows);
  const entries: Entry[] = [];
  for (const record of lineageOf(stored)) {
    for await (const page of knownEntriesBetween(stored.db, record, from, until)) {
      // A million may be held at once, and matching has no use for these.
      for (const entry of page) {
        entry.note = null;
        if (!withPositions) entry.positionId = null;
      }
      entries.push(...page);
    }
  }
  return stored.formerIds.length > 0 ? entries.sort(byClose) : entries;
}

/** The surer kinds of match go first, so that a doubtful one cannot take a trade that a later row repeats exactly. */
function sortByValues(sorted: SortedRows, known: KnownTrades, rows: readonly FileRow[], sorting: Sorting): void {
  let left = rows;
  function claimEach(claim: (row: FileRow) => Entry | undefined, onMatch: (match: Match) => void): void {
    left = left.filter((row) => {
      const entry = claim(row);
      if (entry) onMatch({ row, entry });
      return !entry;
    });
  }
  function asDuplicate({ row, entry }: Match): void {
    sorted.duplicates.push(row);
    sorted.repeated.push(entry.id);
    if (hasTags(row)) sorted.tagged.push({ row, entry });
  }
  const asNewAmount = (match: Match): unknown => sorted.newAmounts.push(match);

  claimEach(({ facts }) => known.claimSame(facts), asDuplicate);
  const unrepeated = left;
  if (sorting.otherReport) {
    sorted.regrouped = regroup(sorting.otherReport, left, known.unclaimed());
    for (const { entries } of sorted.regrouped) for (const entry of entries) known.claim(entry);
    const paired = new Set(sorted.regrouped.flatMap((order) => order.rows));
    left = left.filter((row) => !paired.has(row));
  }
  claimEach(({ facts }) => known.claimButForFees(facts), asNewAmount);
  claimEach(
    ({ facts, isDateOnly }) => known.claimLookAlike(facts, isDateOnly),
    (match) => sorted.lookAlikes.push(match),
  );
  // Two trades can close in one second. A close alone is suspect only where a mapping may have picked another column.
  claimEach(
    ({ facts, isDateOnly }) =>
      facts.openedAt !== null || sorting.mapping ? known.claimSameTimes(facts, isDateOnly) : undefined,
    asNewAmount,
  );

  const notFresh = new Set(sorting.newAmounts === 'add' ? [] : sorted.newAmounts.map(({ row }) => row));
  if (sorting.lookAlikes !== 'add') {
    const alone = sorted.lookAlikes.map(({ row, entry }) => ({ rows: [row], entries: [entry] }));
    for (const same of [...alone, ...sorted.regrouped]) {
      for (const row of same.rows) notFresh.add(row);
      sorted.duplicates.push(...same.rows);
      sorted.repeated.push(...same.entries.map(({ id }) => id));
    }
  }
  for (const match of [...sorted.newAmounts, ...sorted.lookAlikes])
    if (notFresh.has(match.row) && hasTags(match.row)) sorted.tagged.push(match);
  sorted.fresh = unrepeated.filter((row) => !notFresh.has(row));
}

/** Corrects or keeps the stored amounts. A trade that a person has corrected, moved or voided stays as they left it. */
async function settleNewAmounts({ db }: NonNullable<Stored>, sorted: SortedRows, isToCorrect: boolean): Promise<void> {
  // A row may have matched a version that a later import has replaced.
  const matchedIds = sorted.newAmounts.map(({ entry }) => entry.id);
  const trades = await versionsOfTrades(db, await entriesById(db, matchedIds));
  const currentIds = [...trades.values()].flatMap(({ current }) => current?.id ?? []);
  const untouched = await entriesNotAmendedByHand(db, currentIds);
  for (const match of sorted.newAmounts) {
    const { row } = match;
    const entry = (match.entry = trades.get(match.entry.tradeId)?.current ?? match.entry);
    if (isToCorrect && untouched.has(entry.id)) {
      sorted.repriced.push(row);
      sorted.corrections.push({ reverse: entry, add: { ...entry, pnl: row.facts.pnl, fees: row.facts.fees } });
    } else {
      sorted.duplicates.push(row);
      sorted.repeated.push(entry.id);
    }
  }
}

/** Sorts one record's rows into new trades, ones that are or may be stored already, and corrections. */
export async function sortRows(stored: Stored, rows: readonly FileRow[], sorting: Sorting): Promise<SortedRows> {
  const { withdrawn } = sorting;
  const { unknown, matched, ...byId } = await (withdrawn
    ? sortRoundTrips(stored, rows, withdrawn)
    : sortById(stored, rows));
  const doubtful: Doubtful = { lookAlikes: [], newAmounts: [], regrouped: [], keptByHand: [] };
  const sorted: SortedRows = { repriced: [], corrections: [], standIns: [], ...doubtful, ...byId, fresh: unknown };
  for (const { row, entry } of sorted.changed) {
    if (hasTags(row)) sorted.tagged.push({ row, entry });
    // The tags stay those that came with the trade, or a correction could pass hindsight off as known.
    const corrected = { ...row.facts, note: row.facts.note ?? entry.note, tags: entry.tags };
    if (sorting.applyChanges) sorted.corrections.push({ reverse: entry, add: corrected });
    else sorted.repeated.push(entry.id);
  }
  const around = await knownAround(stored, unknown, sorting.otherReport !== undefined);
  // Among round trips, only the id counts.
  const entries = withdrawn ? around.filter(({ externalId }) => !isRoundTripId(externalId)) : around;
  if (!stored || entries.length === 0) return sorted;
  sortByValues(sorted, new KnownTrades(entries, matched), unknown, sorting);
  if (sorting.newAmounts !== 'add') await settleNewAmounts(stored, sorted, sorting.newAmounts === 'correct');
  if (withdrawn) {
    const fresh = new Set(sorted.fresh);
    sorted.standIns = unknown.filter((row) => !fresh.has(row)).map(({ facts }) => facts.externalId as string);
  }
  return sorted;
}
