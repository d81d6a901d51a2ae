import type { Day } from '../../domain/time/calendar';
import type { RecordTally } from '../../domain/tallies/history';
import type { DayTally } from '../../domain/tallies/tally';
import type { Queries } from '../database';
import type { RecordId } from '../ledger/entries';
import { cellsMatching, cellsWhere, deleteMatching, insertRows, rowsOf, type SqlValue } from '../sql';
import {
  DAY_COLUMNS,
  DAY_KEY,
  dayCells,
  dayIn,
  RECORD_COLUMNS,
  RECORD_KEY,
  recordCells,
  recordIn,
  toDayTally,
  toRecordTally,
} from './tally-rows';

type DayId = RecordId & { day: Day };
export type RecordTallyRow = RecordId & RecordTally;

/** A record's tallies, whole or in part, on their way to the database. */
export interface RecordTallies extends RecordId {
  days: readonly DayTally[];
}

/** The tallies of every stage at which these strategies have trades. */
export async function talliesOf(db: Queries, strategyIds: readonly number[]): Promise<RecordTallyRow[]> {
  const keys = { table: 'Tally', columns: ['strategyId'], values: strategyIds.map((id) => [id]) };
  return (await cellsMatching(db, keys, RECORD_COLUMNS)).map(toRecordTally);
}

export async function dayTalliesAt(db: Queries, days: readonly DayId[]): Promise<[RecordId, DayTally][]> {
  const keys = {
    table: 'DayTally',
    columns: DAY_KEY,
    values: days.map(({ strategyId, stage, day }) => [strategyId, stage, day]),
  };
  return (await cellsMatching(db, keys, DAY_COLUMNS)).map((cells) => [recordIn(cells), toDayTally(cells)]);
}

async function storedCells(
  db: Queries,
  table: string,
  { strategyId, stage }: RecordId,
  columns: readonly string[],
): Promise<SqlValue[][]> {
  return cellsWhere(db, table, { strategyId, stage }, columns);
}

/** A record's days, oldest first. Their marks grow with the trades, and only the decay test needs them. */
export async function dayTalliesOf(db: Queries, record: RecordId, { withMarks = false } = {}): Promise<DayTally[]> {
  const columns = withMarks ? DAY_COLUMNS : DAY_COLUMNS.slice(0, -1);
  return (await storedCells(db, 'DayTally', record, columns)).map(toDayTally).sort((x, y) => x.day - y.day);
}

/** A tally left with no trades is removed, so that stored tallies equal a recount row for row. */
export async function saveDayTallies(db: Queries, records: readonly RecordTallies[]): Promise<void> {
  const kept: SqlValue[][] = [];
  const emptied: SqlValue[][] = [];
  for (const record of records) {
    for (const tally of record.days) {
      if (tally.trades > 0) kept.push(dayCells(record, tally));
      else emptied.push([record.strategyId, record.stage, tally.day]);
    }
  }
  await insertRows(db, { table: 'DayTally', columns: DAY_COLUMNS, values: kept }, DAY_KEY);
  await deleteMatching(db, { table: 'DayTally', columns: DAY_KEY, values: emptied });
}

export async function saveRecordTallies(db: Queries, rows: readonly RecordTallyRow[]): Promise<void> {
  const values = rows.filter((row) => row.trades > 0).map((row) => recordCells(row, row));
  await insertRows(db, { table: 'Tally', columns: RECORD_COLUMNS, values }, RECORD_KEY);
  await deleteMatching(
    db,
    rowsOf(
      'Tally',
      ['strategyId', 'stage'],
      rows.filter((row) => row.trades === 0),
    ),
  );
}

export async function clearTallies(db: Queries, strategyId: number): Promise<void> {
  await db.dayTally.deleteMany({ where: { strategyId } });
  await db.tally.deleteMany({ where: { strategyId } });
}

/** Compares in the stored form, so that even a tally that cannot be read shows as one that differs. */
export async function compareWithStored(
  db: Queries,
  counted: RecordTallies,
  total: RecordTally,
): Promise<{ totalDiffers: boolean; differingDays: Day[] }> {
  const [storedTotal] = await storedCells(db, 'Tally', counted, RECORD_COLUMNS);
  const unmatched = new Map(
    (await storedCells(db, 'DayTally', counted, DAY_COLUMNS)).map((cells) => [dayIn(cells), cells.join(' ')]),
  );
  for (const tally of counted.days) {
    if (unmatched.get(tally.day) === dayCells(counted, tally).join(' ')) unmatched.delete(tally.day);
    else unmatched.set(tally.day, '');
  }
  const expected = total.trades > 0 ? recordCells(counted, total).join(' ') : undefined;
  return { totalDiffers: storedTotal?.join(' ') !== expected, differingDays: [...unmatched.keys()] };
}
