import type { ImportOptions } from '../../contracts/imports';
import type { DeskRow, Queries } from '../../db/database';
import { idsMergedInto, mergedStrategies } from '../../db/desk/merges';
import { annotationWrite, type AnnotationRow } from '../../db/ledger/annotations';
import { lastIds } from '../../db/ledger/ledger-rows';
import type { Tally } from '../../domain/tallies/tally';
import { draftOf, inDraftSizes, type Draft } from '../ledger/draft';
import { Ledger, type Change } from '../ledger/ledger';
import { CopySearch, type Copy } from './copy-search';
import { totalsOfRows, type RowTotals } from './file-totals';
import type { OtherReport } from './other-report';
import type { FileRecord, FileRow } from './file-records';
import type { FileContents } from './read-import';
import { annotationsOf, countWithNewTags, remarksOnNewTags } from './row-tags';
import { sortRows, type Doubtful, type SortedRows } from './sort-rows';

const FIRST_FRESH = 20;

export interface ImportRequest {
  change: Change;
  options: ImportOptions;
  /** For times that name no zone. */
  timezone: string;
  otherReport: OtherReport | undefined;
  usedSavedMapping: boolean;
}

/** What importing would do to one record. */
export interface RecordPlan extends Doubtful, Pick<SortedRows, 'changed' | 'repeated' | 'bad' | 'standIns'> {
  record: FileRecord;
  totals: RowTotals;
  added: number;
  duplicates: number;
  corrected: number;
  /** How many rows have tags that their stored trades lack. */
  withNewTags: number;
  /** A few of the rows to be added, to look for again under the lock. */
  firstFresh: FileRow[];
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
  lastChangeId: number;
  parts: PlanPart[];
  copies: Copy[];
}

export async function planPart(
  db: Queries,
  desk: DeskRow,
  { change, options, otherReport }: ImportRequest,
  records: readonly FileRecord[],
  isNew: boolean,
  search?: CopySearch,
): Promise<PlanPart> {
  const ledger = await Ledger.open(
    db,
    records.map(({ strategy }) => strategy),
  );
  const merged = isNew ? [] : await mergedStrategies(db);
  const plans: RecordPlan[] = [];
  const annotations: AnnotationRow[][] = [];
  for (const record of records) {
    const id = { strategyId: record.strategy.id, stage: record.stage };
    const stored = isNew ? undefined : { db, ...id, formerIds: idsMergedInto(merged, id.strategyId) };
    const sorted = await sortRows(stored, record.rows, { ...options, otherReport, withdrawn: record.withdrawn });
    const { fresh, duplicates, repriced, corrections, tagged, ...found } = sorted;
    await search?.check(record, fresh);
    const before = await ledger.sumsOf(id);
    // Posted apart, so that the review sees what the corrections alone did.
    if (corrections.length > 0) await ledger.post(change, corrections);
    const additions = fresh.map(({ facts }) => ({ add: facts }));
    if (additions.length > 0) annotations.push(annotationsOf(fresh, await ledger.post(change, additions)));
    const trades = [...fresh, ...duplicates, ...repriced, ...found.changed.map(({ row }) => row)];
    const totals = totalsOfRows(trades, record.strategy.currency);
    const counts = {
      added: fresh.length,
      duplicates: duplicates.length,
      corrected: corrections.length,
      withNewTags: await countWithNewTags(db, tagged),
    };
    const firstFresh = fresh.slice(0, FIRST_FRESH);
    plans.push({ record, totals, ...counts, ...found, firstFresh, before, after: await ledger.sumsOf(id) });
    // Rows are most of an import's memory, and are kept only where they may have to be planned again.
    if (isNew || options.dryRun) record.rows = [];
  }
  const draft = options.dryRun ? undefined : await draftOf(ledger, desk);
  draft?.writes.push(annotationWrite(annotations.flat()));
  return { isNew, records: plans, draft };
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
  const { options, otherReport } = request;
  const search = options.allowCopies
    ? undefined
    : await CopySearch.among(db, { contents, strategies: destinations.stored, otherReport, stage: options.stage });
  const parts: PlanPart[] = [];
  for (const { group, isNew } of groups) {
    parts.push(await planPart(db, desk, request, group, isNew, search));
    onPart(parts.length / groups.length);
  }
  const withNewTags = parts.flatMap((part) => part.records).reduce((sum, plan) => sum + plan.withNewTags, 0);
  contents.remarks.push(...remarksOnNewTags(withNewTags));
  return { request, contents, desk, lastChangeId: (await lastIds(db)).change, parts, copies: search?.found ?? [] };
}
