import { DeskError } from '../../../domain/errors';
import type { Side } from '../../../domain/ledger/trade';
import { giveWay } from '../../../domain/turns';
import { database, type Queries } from '../../database';
import { select } from '../../sql';
import { ANNOTATION_JOIN, NOTE_IN_EFFECT, TAGS_IN_EFFECT } from '../annotations';
import type { RecordId } from '../entries';
import type { Key } from '../entry-pages';
import { allOf, clause, type Clause } from './clauses';
import { AS_STORED, matching, narrowedTo, type Criteria } from './criteria';

// A source is somewhere to look for matching trades. It is read in slices, each the FROM and WHERE of one statement.
// SQLite's statements hold up the thread, so its slices are short. PostgreSQL takes a source whole.

/** The entries that share the first columns of an index, which has them in close order. */
export interface Run {
  kind: 'run';
  /** Those columns, with their values. */
  shared: Record<string, string | number>;
  /** Leaves a P&L of zero to `ZERO_PNL`. */
  withoutZeros?: boolean;
}

/** A table read in the order in which it is stored, which is several times faster a row than through an index. */
export interface Sweep {
  kind: 'sweep';
  table: 'Entry' | 'Annotation';
}

export type Source = Run | Sweep;

export const WHOLE_DESK: Run = { kind: 'run', shared: {} };
export const ZERO_PNL: Run = { kind: 'run', shared: { pnl: 0 } };
export const ANNOTATED: Sweep = { kind: 'sweep', table: 'Annotation' };
/** Leaves annotated trades to `ANNOTATED`. */
export const UNANNOTATED: Sweep = { kind: 'sweep', table: 'Entry' };

export function runOfRecord({ strategyId, stage }: RecordId): Run {
  return { kind: 'run', shared: { strategyId, stage } };
}

export function runOfSymbol(symbol: string): Run {
  return { kind: 'run', shared: { symbol } };
}

export function runOfSide(side: Side): Run {
  return { kind: 'run', shared: { side } };
}

/** Leaves annotated trades to `ANNOTATED`. */
export function runOfTags(tags: string): Run {
  return { kind: 'run', shared: { tags } };
}

export interface Slice extends Clause {
  /** For a slice of a run that does not reach its end: the oldest key that it covers. */
  through?: Key;
}

/** About a millisecond's work each. */
const ROWS_A_SLICE = { run: 500, Entry: 4000, Annotation: 500 };

function isSqlite(): boolean {
  return database().dialect === 'sqlite';
}

function unannotated(criteria: Criteria): Clause {
  return allOf(
    matching(criteria, AS_STORED),
    clause('NOT EXISTS (SELECT 1 FROM "Annotation" a WHERE a."tradeId" = t."tradeId" AND a."isLatest")'),
  );
}

function from(tables: string, ...tests: Parameters<typeof allOf>): Clause {
  const { sql, values } = allOf(...tests);
  return { sql: `FROM ${tables} WHERE ${sql}`, values };
}

export function keyIs(comparison: '<' | '>=', { closedAt, tradeId }: Key): Clause {
  return clause(`(t."closedAt", t."tradeId") ${comparison} (?, ?)`, BigInt(closedAt), tradeId);
}

function indexed({ shared }: Run): string {
  const index = ['Entry', ...Object.keys(shared), 'closedAt_tradeId_idx'].join('_');
  return isSqlite() ? `"Entry" t INDEXED BY "${index}"` : '"Entry" t';
}

function inRun({ shared }: Run, before: Key): Clause {
  // A partial index is used only if the statement itself shows that the index applies, so the zero is written out.
  const tests = Object.entries(shared).map(([name, value]) =>
    name === 'pnl' ? clause(`t."pnl" = ${value}`) : clause(`t."${name}" = ?`, value),
  );
  return allOf(...tests, keyIs('<', before));
}

/** The next `rows` entries of a run, matching or not; or with no number, all the rest. */
export async function sliceOfRun(
  db: Queries,
  run: Run,
  criteria: Criteria,
  before: Key,
  rows?: number,
): Promise<Slice> {
  const ahead = from(indexed(run), inRun(run, before), clause('t."closedAt" >= ?', BigInt(criteria.span.from)));
  const sql = `SELECT t."closedAt", t."tradeId" ${ahead.sql} ORDER BY t."closedAt" DESC, t."tradeId" DESC LIMIT 1`;
  const [last] = rows ? await select<Key>(db, `${sql} OFFSET ${rows - 1}`, ...ahead.values) : [];
  const through = last && { closedAt: Number(last.closedAt), tradeId: last.tradeId };

  // The slice's own end stands in for the span's, so that SQLite has only one bound to choose.
  const within = through ? { ...criteria, span: { ...criteria.span, from: 0 } } : criteria;
  const bounds = allOf(
    inRun(run, before),
    through && keyIs('>=', through),
    run.withoutZeros && clause('COALESCE(t."pnl", 1) <> 0'),
  );
  // Each of these has the tag, and a test of it would lead PostgreSQL to expect few and sort them all.
  if ('tags' in run.shared)
    return { ...from(indexed(run), bounds, unannotated({ ...within, tag: undefined })), through };
  const join = (criteria.search ?? criteria.tag) === undefined ? '' : ANNOTATION_JOIN;
  const tests = matching(within, { note: NOTE_IN_EFFECT, tags: TAGS_IN_EFFECT });
  return { ...from(`${indexed(run)} ${join}`, bounds, tests), through };
}

async function* slicesOfRun(db: Queries, run: Run, given: Criteria, start: Key): AsyncGenerator<Slice> {
  const { strategyId } = run.shared;
  const criteria = typeof strategyId === 'number' ? narrowedTo(strategyId, given) : given;
  let before: Key | undefined = endOf(criteria, start);
  while (before) {
    const slice: Slice = await sliceOfRun(db, run, criteria, before, isSqlite() ? ROWS_A_SLICE.run : undefined);
    yield slice;
    before = slice.through;
  }
}

function wholeSweep({ table }: Sweep, criteria: Criteria): { tables: string; id: string; tests: Clause } {
  if (table === 'Entry')
    return { tables: `"Entry" t ${isSqlite() ? 'NOT INDEXED' : ''}`, id: 't."id"', tests: unannotated(criteria) };
  const latestVersion = `SELECT MAX(r."replacementId") FROM "Reversal" r
    WHERE r."tradeId" = a."tradeId" AND r."changeId" + 0 <= ${criteria.asOf}`;
  const tests = allOf(
    clause(`a."isLatest" AND t."id" = COALESCE((${latestVersion}), a."tradeId")`),
    matching(criteria, { note: 'a."note"', tags: 'a."tags"' }),
  );
  return { tables: '"Annotation" a CROSS JOIN "Entry" t', id: 'a."id"', tests };
}

async function* slicesOfSweep(db: Queries, sweep: Sweep, criteria: Criteria): AsyncGenerator<Slice> {
  const { tables, id, tests } = wholeSweep(sweep, criteria);
  if (!isSqlite()) return yield from(tables, tests);
  const [row] = await select<{ last: bigint | null }>(db, `SELECT MAX("id") AS "last" FROM "${sweep.table}"`);
  const step = ROWS_A_SLICE[sweep.table];
  const { sql, values } = from(tables, clause(`${id} > ? AND ${id} <= ?`), tests);
  for (let last = Number(row?.last ?? 0); last > 0; last -= step)
    yield { sql, values: [BigInt(last - step), BigInt(last), ...values] };
}

/** A run's slices come newest first, from before `start`. A sweep's come in no order, and take no account of it. */
export async function* slicesOf(db: Queries, source: Source, criteria: Criteria, start: Key): AsyncGenerator<Slice> {
  const slices = source.kind === 'run' ? slicesOfRun(db, source, criteria, start) : slicesOfSweep(db, source, criteria);
  for await (const slice of slices) {
    yield slice;
    await giveWay();
  }
}

/** Every trade still to be listed is before this: the cursor, or the end of the span if that is earlier. */
export function endOf({ span }: Criteria, cursor?: Key): Key {
  return cursor && cursor.closedAt < span.until ? cursor : { closedAt: span.until, tradeId: 0 };
}

/** Someone who is still typing abandons one search after another. */
export function stopIfAbandoned(signal: AbortSignal | undefined): void {
  if (signal?.aborted) throw new DeskError('invalid', 'The search was cancelled.');
}
