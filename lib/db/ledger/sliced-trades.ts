import type { PlacingFacts, SlicedTrade } from '../../domain/breakdown/placing';
import { splitTags } from '../../domain/ledger/tags';
import { byClose, type Outcome, type Side } from '../../domain/ledger/trade';
import { database, type Queries } from '../database';
import { jsonArray, quoted, select } from '../sql';
import type { RecordId } from './entries';

/** Where the ledger and the annotations ended at one moment. Reading no further than this needs no snapshot. */
export interface LedgerEnd {
  change: number;
  entry: number;
  annotation: number;
}

const PAGE = 20_000;

export async function ledgerEnd(db: Queries): Promise<LedgerEnd> {
  const last = (table: string): string => `(SELECT COALESCE(MAX("id"), 0) FROM "${table}")`;
  const sql = `SELECT ${last('Change')} AS "change", ${last('Entry')} AS "entry", ${last('Annotation')} AS "annotation"`;
  const [end] = await select<Record<keyof LedgerEnd, number | bigint>>(db, sql);
  return { change: Number(end?.change), entry: Number(end?.entry), annotation: Number(end?.annotation) };
}

/** All the rows as one JSON value, which crosses the driver several times faster than they would one by one. */
async function cellsOf<Row>(db: Queries, cells: string, source: string, ...values: unknown[]): Promise<Row[]> {
  const gather = database().dialect === 'sqlite' ? 'json_group_array' : 'json_agg';
  const sql = `SELECT CAST(${gather}(${jsonArray(cells)}) AS TEXT) AS "rows" FROM ${source}`;
  const [found] = await select<{ rows: string | null }>(db, sql, ...values);
  return JSON.parse(found?.rows ?? '[]') as Row[];
}

const FACTS = ['closedAt', 'openedAt', 'symbol', 'side', 'positionId'];
const COLUMNS = quoted(['id', 'tradeId', 'changeId', 'pnl', 'outcome', 'assumedOffset', 'tags', ...FACTS], 't');

/** The amount goes as text, since JSON's numbers stop being exact at 2^53. A trade's id is that of its first entry. */
function tradeCells(): string {
  const first = `SELECT CAST(${jsonArray(quoted(['changeId', ...FACTS], 'f'))} AS TEXT) || ''
    FROM "Entry" f WHERE f."id" = t."tradeId"`;
  return `t."tradeId", CAST(t."pnl" AS TEXT), t."outcome", t."assumedOffset", t."tags",
    CASE WHEN t."id" <> t."tradeId" THEN (${first}) END, ${quoted(['changeId', ...FACTS], 't')}`;
}

type Text = string | null;
type VersionCells = [number, number, number | null, Text, Side | null, Text];
type TradeCells = [number, Text, Outcome | null, number | null, Text, Text, ...VersionCells];

/** Shared, since most trades have none and all are kept in memory. */
const NO_TAGS: readonly string[] = [];

function tagsIn(joined: Text): readonly string[] {
  return joined ? splitTags(joined) : NO_TAGS;
}

function toFacts([, closedAt, openedAt, symbol, side, positionId]: VersionCells): PlacingFacts {
  return { closedAt, openedAt, symbol, side, positionId };
}

function toTrade(cells: TradeCells): SlicedTrade {
  const [
    tradeId,
    amount,
    outcome,
    assumedOffset,
    joined,
    earlier,
    changeId,
    closedAt,
    openedAt,
    symbol,
    side,
    positionId,
  ] = cells;
  const [pnl, tags] = [amount === null ? null : BigInt(amount), tagsIn(joined)];
  const first = earlier === null ? null : (JSON.parse(earlier) as VersionCells);
  const [storedIn, asStored] = first ? [first[0], toFacts(first)] : [changeId, null];
  return {
    tradeId,
    closedAt,
    openedAt,
    pnl,
    outcome,
    symbol,
    side,
    positionId,
    assumedOffset,
    firstTags: tags,
    tags,
    storedIn,
    asStored,
  };
}

function wasCurrentAt({ entry, change }: LedgerEnd): string {
  return `t."id" <= ${entry} AND NOT EXISTS (SELECT 1 FROM "Reversal" r WHERE r."entryId" = t."id" AND r."changeId" <= ${change})`;
}

/** The sum hides the record's index from the planner, which would otherwise walk all of it to find a few new rows. */
const IN_RECORD = 't."strategyId" + 0 = ? AND t."stage" = ?';

/** A record's trades as they stood at `end`, with the tags that came with them, a page at a time. */
export async function* tradesToSlice(db: Queries, record: RecordId, end: LedgerEnd): AsyncGenerator<SlicedTrade[]> {
  const page = `(SELECT ${COLUMNS} FROM "Entry" t
    WHERE t."strategyId" = ? AND t."stage" = ? AND (t."closedAt", t."tradeId") > (?, ?) AND ${wasCurrentAt(end)}
    ORDER BY t."closedAt", t."tradeId" LIMIT ${PAGE}) t`;
  let after = { closedAt: 0, tradeId: 0 };
  for (;;) {
    const values = [record.strategyId, record.stage, BigInt(after.closedAt), after.tradeId];
    const trades = (await cellsOf<TradeCells>(db, tradeCells(), page, ...values)).map(toTrade);
    yield trades;
    if (trades.length < PAGE) return;
    after = trades.reduce((x, y) => (byClose(y, x) > 0 ? y : x));
  }
}

/** Those of `tradesToSlice` that were written after `start`. */
export async function tradesAdded(
  db: Queries,
  record: RecordId,
  start: LedgerEnd,
  end: LedgerEnd,
): Promise<SlicedTrade[]> {
  const source = `"Entry" t WHERE t."id" > ${start.entry} AND ${IN_RECORD} AND ${wasCurrentAt(end)}`;
  return (await cellsOf<TradeCells>(db, tradeCells(), source, record.strategyId, record.stage)).map(toTrade);
}

/** The ids of the trades that had a version in this record cancelled between the two. */
export async function tradesReversed(
  db: Queries,
  record: RecordId,
  start: LedgerEnd,
  end: LedgerEnd,
): Promise<number[]> {
  const source = `"Reversal" r CROSS JOIN "Entry" t
    WHERE r."changeId" > ${start.change} AND r."changeId" <= ${end.change} AND t."id" = r."entryId" AND ${IN_RECORD}`;
  return (await cellsOf<[number]>(db, 'r."tradeId"', source, record.strategyId, record.stage)).flat();
}

export interface Retagging {
  tradeId: number;
  tags: readonly string[];
}

async function retaggings(db: Queries, source: string, ...values: unknown[]): Promise<Retagging[]> {
  const rows = await cellsOf<[number, Text]>(db, 'a."tradeId", a."tags"', `${source} AND a."isLatest"`, ...values);
  return rows.map(([tradeId, joined]) => ({ tradeId, tags: tagsIn(joined) }));
}

/** The tags in effect on the record's annotated trades. With `start`, only on those with an entry after it. */
export function retaggingsIn(db: Queries, record: RecordId, start?: LedgerEnd): Promise<Retagging[]> {
  const entries = start ? `t."id" > ${start.entry} AND ${IN_RECORD}` : 't."strategyId" = ? AND t."stage" = ?';
  const source = `"Entry" t CROSS JOIN "Annotation" a WHERE ${entries} AND a."tradeId" = t."tradeId"`;
  return retaggings(db, source, record.strategyId, record.stage);
}

/** The tags in effect on every trade of the desk that has been annotated after `start`. */
export function retaggingsSince(db: Queries, start: LedgerEnd): Promise<Retagging[]> {
  return retaggings(db, `"Annotation" a WHERE a."id" > ${start.annotation}`);
}
