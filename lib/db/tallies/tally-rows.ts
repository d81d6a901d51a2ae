import { DeskError } from '../../domain/errors';
import type { DayResult } from '../../domain/tallies/daily-results';
import type { History, RecordTally } from '../../domain/tallies/history';
import type { Marks } from '../../domain/tallies/marks';
import { SWING_AMOUNTS } from '../../domain/tallies/swing';
import { emptyDay, emptyTally, LARGE_SUMS, TALLY_COUNTS, type DayTally, type Tally } from '../../domain/tallies/tally';
import type { RecordId } from '../ledger/entries';
import type { SqlValue } from '../sql';

// Tallies as rows of cells, in the order of these columns, and back.

const SUMS = [...TALLY_COUNTS, ...LARGE_SUMS];
export const RECORD_KEY = ['strategyId', 'stage'];
export const DAY_KEY = [...RECORD_KEY, 'day'];
export const RECORD_COLUMNS = [...RECORD_KEY, ...SUMS, 'history', 'earlier'];
export const DAY_COLUMNS = [...RECORD_KEY, ...SUMS, 'day', 'lastClosedAt', 'lastOpenedAt', ...SWING_AMOUNTS, 'marks'];

const AFTER_SUMS = RECORD_KEY.length + SUMS.length;

/** Amounts go as text, since they can pass 64 bits. */
function sumCells({ strategyId, stage }: RecordId, tally: Tally): SqlValue[] {
  const cells: SqlValue[] = [strategyId, stage];
  for (const name of TALLY_COUNTS) cells.push(tally[name]);
  for (const name of LARGE_SUMS) cells.push(`${tally[name]}`);
  return cells;
}

function readSums<Sums extends Tally>(cells: readonly SqlValue[], into: Sums): Sums {
  const sums: Tally = into;
  let at = RECORD_KEY.length;
  for (const name of TALLY_COUNTS) sums[name] = cells[at++] as number;
  for (const name of LARGE_SUMS) sums[name] = BigInt(cells[at++] as string);
  return into;
}

function historyText(history: History): string {
  return JSON.stringify({
    ...history,
    worstDay: `${history.worstDay}`,
    drawdown: `${history.drawdown}`,
    maxDrawdown: `${history.maxDrawdown}`,
    outsizedLoss: `${history.outsizedLoss}`,
  });
}

function historyIn(text: SqlValue | undefined): History {
  const history = JSON.parse(String(text)) as History;
  return {
    ...history,
    worstDay: BigInt(history.worstDay),
    drawdown: BigInt(history.drawdown),
    maxDrawdown: BigInt(history.maxDrawdown),
    outsizedLoss: BigInt(history.outsizedLoss),
  };
}

/** Each time as its gap from the one before, which is a third of the length. */
function gapsText(times: readonly number[]): string {
  return times.map((time, at) => time - (times[at - 1] ?? 0)).join();
}

function timesIn(gaps: string | undefined): number[] {
  let time = 0;
  return gaps ? (JSON.parse(`[${gaps}]`) as number[]).map((gap) => (time += gap)) : [];
}

function marksText({ win, loss }: Marks): string {
  return `${gapsText(win)};${gapsText(loss)}`;
}

function marksIn(text: SqlValue = ''): Marks {
  const [win, loss] = String(text).split(';');
  return { win: timesIn(win), loss: timesIn(loss) };
}

function unlessGarbled<T>(read: (cells: readonly SqlValue[]) => T): (cells: readonly SqlValue[]) => T {
  return (cells) => {
    try {
      return read(cells);
    } catch (cause) {
      throw new DeskError(
        'internal',
        'A stored tally is damaged. `edgebook verify --repair` rebuilds it from the ledger.',
        { cause },
      );
    }
  };
}

export function recordIn(cells: readonly SqlValue[]): RecordId {
  return { strategyId: cells[0], stage: cells[1] } as RecordId;
}

export function dayIn(cells: readonly SqlValue[]): number {
  return cells[AFTER_SUMS] as number;
}

export function dayCells(record: RecordId, tally: DayTally): SqlValue[] {
  const cells = sumCells(record, tally);
  cells.push(tally.day, tally.lastClosedAt, tally.lastOpenedAt);
  cells.push(`${tally.high}`, `${tally.low}`, `${tally.fall}`, marksText(tally.marks));
  return cells;
}

export const toDayTally = unlessGarbled((cells): DayTally => {
  const [, lastClosedAt, lastOpenedAt, high, low, fall, marks] = cells.slice(AFTER_SUMS);
  const tally = readSums(cells, emptyDay(dayIn(cells), marksIn(marks)));
  tally.lastClosedAt = Number(lastClosedAt);
  tally.lastOpenedAt = Number(lastOpenedAt);
  tally.high = BigInt(high as string);
  tally.low = BigInt(low as string);
  tally.fall = BigInt(fall as string);
  return tally;
});

export function recordCells(record: RecordId, tally: RecordTally): SqlValue[] {
  return [...sumCells(record, tally), historyText(tally.history), historyText(tally.earlier)];
}

export const toRecordTally = unlessGarbled((cells): RecordId & RecordTally => {
  const [history, earlier] = cells.slice(AFTER_SUMS);
  // Not by spreading, which gives each object a shape of its own and makes ranking them several times slower.
  const histories = { history: historyIn(history), earlier: historyIn(earlier) };
  return Object.assign(readSums(cells, emptyTally()), recordIn(cells), histories);
});

export const RESULT_COLUMNS = ['day', 'netPnl', 'trades', 'unpriced'];

export const toDayResult = unlessGarbled(
  (cells) => ({ day: cells[0], netPnl: BigInt(cells[1] as string), trades: cells[2], unpriced: cells[3] }) as DayResult,
);
