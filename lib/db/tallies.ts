import type { Day } from '../domain/calendar';
import { DeskError } from '../domain/errors';
import type { RecordTally, Tally } from '../domain/tally';
import type { Queries } from './database';
import type { RecordId } from './entries';
import { deleteMatching, insertRows, quoted, rowsOf, select, selectMatching } from './sql';

export type DayId = RecordId & { day: Day };
export type DayTallyRow = DayId & Tally;
export type RecordTallyRow = RecordId & RecordTally;

const SUMS = ['trades', 'unpriced', 'wins', 'losses', 'scratches', 'netPnl'] as const;
const RECORD_KEY = ['strategyId', 'stage'] as const;
const DAY_KEY = [...RECORD_KEY, 'day'] as const;
const RECORD_COLUMNS = [...RECORD_KEY, ...SUMS, 'lastClosedAt'] as const;
const DAY_COLUMNS = [...DAY_KEY, ...SUMS] as const;

type Stored<Row> = { [Column in keyof Row]: Row[Column] extends bigint ? string : Row[Column] };

/** Gives the amount to use in place of a stored one that is not a number. */
type IfGarbled = () => bigint;

function refuseGarbled(): never {
  throw new DeskError('internal', 'A stored tally is damaged. `edgebook verify --repair` rebuilds it from the ledger.');
}

function amountOf(text: string, ifGarbled: IfGarbled): bigint {
  return /^-?\d+$/.test(text) ? BigInt(text) : ifGarbled();
}

function toDayTally(row: Stored<DayTallyRow>, ifGarbled: IfGarbled): DayTallyRow {
  return { ...row, netPnl: amountOf(row.netPnl, ifGarbled) };
}

function toRecordTally(row: Stored<RecordTallyRow>, ifGarbled: IfGarbled): RecordTallyRow {
  return { ...row, netPnl: amountOf(row.netPnl, ifGarbled), lastClosedAt: Number(row.lastClosedAt) };
}

/** The tallies of every stage at which these strategies have trades. */
export async function talliesOf(
  db: Queries,
  strategyIds: readonly number[],
  ifGarbled: IfGarbled = refuseGarbled,
): Promise<RecordTallyRow[]> {
  const keys = { table: 'Tally', columns: ['strategyId'], values: strategyIds.map((id) => [id]) };
  const rows = await selectMatching<Stored<RecordTallyRow>>(db, keys, quoted(RECORD_COLUMNS, 't'));
  return rows.map((row) => toRecordTally(row, ifGarbled));
}

export async function dayTalliesAt(db: Queries, days: readonly DayId[]): Promise<DayTallyRow[]> {
  const keys = rowsOf('DayTally', DAY_KEY, days);
  const rows = await selectMatching<Stored<DayTallyRow>>(db, keys, quoted(DAY_COLUMNS, 't'));
  return rows.map((row) => toDayTally(row, refuseGarbled));
}

/** A record's days, oldest first. */
export async function dayTalliesOf(
  db: Queries,
  { strategyId, stage }: RecordId,
  ifGarbled: IfGarbled = refuseGarbled,
): Promise<DayTallyRow[]> {
  const sql = `SELECT ${quoted(DAY_COLUMNS)} FROM "DayTally" WHERE "strategyId" = ? AND "stage" = ? ORDER BY "day"`;
  return (await select<Stored<DayTallyRow>>(db, sql, strategyId, stage)).map((row) => toDayTally(row, ifGarbled));
}

/** A tally left with no trades is removed, so that stored tallies equal a recount row for row. */
async function save<Column extends string>(
  db: Queries,
  table: string,
  key: readonly Column[],
  columns: readonly Column[],
  rows: readonly (Tally & Record<Column, string | number | bigint>)[],
): Promise<void> {
  await insertRows(
    db,
    rowsOf(
      table,
      columns,
      rows.filter((row) => row.trades > 0),
    ),
    key,
  );
  await deleteMatching(
    db,
    rowsOf(
      table,
      key,
      rows.filter((row) => row.trades === 0),
    ),
  );
}

export function saveDayTallies(db: Queries, rows: readonly DayTallyRow[]): Promise<void> {
  return save(db, 'DayTally', DAY_KEY, DAY_COLUMNS, rows);
}

export function saveRecordTallies(db: Queries, rows: readonly RecordTallyRow[]): Promise<void> {
  return save(db, 'Tally', RECORD_KEY, RECORD_COLUMNS, rows);
}

export async function clearTallies(db: Queries, strategyId: number): Promise<void> {
  await db.dayTally.deleteMany({ where: { strategyId } });
  await db.tally.deleteMany({ where: { strategyId } });
}
