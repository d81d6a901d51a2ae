import type { Day } from '../../domain/time/calendar';
import type { DayResult } from '../../domain/tallies/daily-results';
import type { RecordTally } from '../../domain/tallies/history';
import type { DayTally } from '../../domain/tallies/tally';
import type { Queries } from '../database';
import type { RecordId } from '../ledger/entries';
import { bulkDelete, bulkInsert, cellsMatching, cellsWhere, type Bulk, type SqlValue } from '../sql';
import {
  DAY_COLUMNS,
  DAY_KEY,
  dayCells,
  dayIn,
  RECORD_COLUMNS,
  RECORD_KEY,
  recordCells,
  recordIn,
  RESULT_COLUMNS,
  toDayResult,
  toDayTally,
  toRecordTally,
} from './tally-rows';

type DayId = RecordId & { day: Day };
export type RecordTallyRow = RecordId & RecordTally;

/** A record's total, and all of its days or those that have changed. */
export interface RecordTallies extends RecordId {
  total: RecordTally;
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

/** Oldest first. */
export async function dayResultsOf(db: Queries, record: RecordId): Promise<DayResult[]> {
  return (await storedCells(db, 'DayTally', record, RESULT_COLUMNS)).map(toDayResult).sort((x, y) => x.day - y.day);
}

/** A tally left with no trades is removed, so that stored tallies equal a recount row for row. */
export function tallyWrites(records: readonly RecordTallies[]): Bulk[] {
  const days: Record<'kept' | 'emptied', SqlValue[][]> = { kept: [], emptied: [] };
  const totals: typeof days = { kept: [], emptied: [] };
  for (const record of records) {
    const { strategyId, stage, total } = record;
    for (const tally of record.days) {
      if (tally.trades > 0) days.kept.push(dayCells(record, tally));
      else days.emptied.push([strategyId, stage, tally.day]);
    }
    if (total.trades > 0) totals.kept.push(recordCells(record, total));
    else totals.emptied.push([strategyId, stage]);
  }
  return [
    bulkInsert({ table: 'DayTally', columns: DAY_COLUMNS, values: days.kept }, DAY_KEY),
    bulkDelete({ table: 'DayTally', columns: DAY_KEY, values: days.emptied }),
    bulkInsert({ table: 'Tally', columns: RECORD_COLUMNS, values: totals.kept }, RECORD_KEY),
    bulkDelete({ table: 'Tally', columns: RECORD_KEY, values: totals.emptied }),
  ];
}

export async function clearTallies(db: Queries, strategyId: number): Promise<void> {
  await db.dayTally.deleteMany({ where: { strategyId } });
  await db.tally.deleteMany({ where: { strategyId } });
}

/** Compares in the stored form, so that even a tally that cannot be read shows as one that differs. */
export async function compareWithStored(
  db: Queries,
  counted: RecordTallies,
): Promise<{ totalDiffers: boolean; differingDays: Day[] }> {
  const [storedTotal] = await storedCells(db, 'Tally', counted, RECORD_COLUMNS);
  const unmatched = new Map(
    (await storedCells(db, 'DayTally', counted, DAY_COLUMNS)).map((cells) => [dayIn(cells), cells.join(' ')]),
  );
  for (const tally of counted.days) {
    if (unmatched.get(tally.day) === dayCells(counted, tally).join(' ')) unmatched.delete(tally.day);
    else unmatched.set(tally.day, '');
  }
  const expected = counted.total.trades > 0 ? recordCells(counted, counted.total).join(' ') : undefined;
  return { totalDiffers: storedTotal?.join(' ') !== expected, differingDays: [...unmatched.keys()] };
}
