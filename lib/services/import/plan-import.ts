import type { ImportOptions } from '../../contracts/imports';
import type { DeskRow, Queries } from '../../db/database';
import type { Tally } from '../../domain/tallies/tally';
import { draftOf, inDraftSizes, type Draft } from '../ledger/draft';
import { Ledger, type Change } from '../ledger/ledger';
import { totalsOfRows, type RowTotals } from './file-totals';
import type { FileContents, FileRecord } from './read-import';
import { sortRows, type SortedRows } from './sort-rows';

export interface ImportRequest {
  change: Change;
  options: ImportOptions;
  /** For times that name no zone. */
  timezone: string;
}

/** What importing would do to one record. */
export interface RecordPlan extends Pick<SortedRows, 'changed' | 'lookAlikes' | 'bad'> {
  record: FileRecord;
  totals: RowTotals;
  added: number;
  duplicates: number;
  before: Tally;
  after: Tally;
}

/** Some of a file's records. Each part can be planned again by itself. */
export interface PlanPart {
  /** Its strategies are all new, or all stored already. */
  isNew: boolean;
  records: RecordPlan[];
  /** A preview has none. */
  draft: Draft | undefined;
}

export interface ImportPlan {
  request: ImportRequest;
  contents: FileContents;
  /** The desk at the moment that was planned against. */
  desk: DeskRow;
  parts: PlanPart[];
}

export async function planPart(
  db: Queries,
  desk: DeskRow,
  { change, options }: ImportRequest,
  records: readonly FileRecord[],
  isNew: boolean,
): Promise<PlanPart> {
  const ledger = await Ledger.open(
    db,
    records.map(({ strategy }) => strategy),
  );
  const plans: RecordPlan[] = [];
  for (const record of records) {
    const id = { strategyId: record.strategy.id, stage: record.stage };
    const { fresh, duplicates, changed, lookAlikes, bad } = await sortRows(
      isNew ? undefined : { db, ...id },
      record.rows,
      options.lookAlikes === 'add' ? 'fresh' : 'duplicates',
    );
    const corrections = (options.applyChanges ? changed : []).map(({ row, entry }) => ({
      reverse: entry,
      add: { ...row.facts, note: row.facts.note ?? entry.note },
    }));
    const before = await ledger.sumsOf(id);
    // Posted apart, so that the review sees what the corrections alone did.
    for (const postings of [corrections, fresh.map(({ facts }) => ({ add: facts }))])
      if (postings.length > 0) await ledger.post(change, postings);
    const trades = [...fresh, ...duplicates, ...changed.map(({ row }) => row)];
    const totals = totalsOfRows(trades, record.strategy.currency);
    const counts = { added: fresh.length, duplicates: duplicates.length };
    plans.push({ record, totals, ...counts, changed, lookAlikes, bad, before, after: await ledger.sumsOf(id) });
    // Rows are most of an import's memory, and are kept only where they may have to be planned again.
    if (isNew || options.dryRun) record.rows = [];
  }
  return { isNew, records: plans, draft: options.dryRun ? undefined : await draftOf(ledger, desk) };
}

/** Works out everything that the import would write. It only reads. */
export async function planImport(
  db: Queries,
  desk: DeskRow,
  request: ImportRequest,
  contents: FileContents,
  onPart: (done: number) => void,
): Promise<ImportPlan> {
  const { records, destinations } = contents;
  const groups = [false, true].flatMap((isNew) =>
    inDraftSizes(
      records.filter(({ strategy }) => destinations.isPlanned(strategy) === isNew),
      ({ rows }) => rows.length,
    ).map((group) => ({ group, isNew })),
  );
  const parts: PlanPart[] = [];
  for (const { group, isNew } of groups) {
    parts.push(await planPart(db, desk, request, group, isNew));
    onPart(parts.length / groups.length);
  }
  return { request, contents, desk, parts };
}
