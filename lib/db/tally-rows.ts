import { DeskError } from '../domain/errors';
import type { History, RecordTally } from '../domain/history';
import { onDay, type DayTally, type Tally } from '../domain/tally';
import type { RecordId } from './entries';
import type { Cell } from './sql';

// Tallies as rows of cells, in the order of these columns, and back.

const SUMS = [
  'trades',
  'unpriced',
  'wins',
  'losses',
  'scratches',
  'priced',
  'pricedWins',
  'pricedLosses',
  'netPnl',
  'grossWin',
  'grossLoss',
];
export const RECORD_KEY = ['strategyId', 'stage'];
export const DAY_KEY = [...RECORD_KEY, 'day'];
export const RECORD_COLUMNS = [...RECORD_KEY, ...SUMS, 'lastClosedAt', 'history', 'earlier'];
export const DAY_COLUMNS = [...RECORD_KEY, ...SUMS, 'day', 'marks'];

const AFTER_SUMS = RECORD_KEY.length + SUMS.length;

function sumCells({ strategyId, stage }: RecordId, tally: Tally): Cell[] {
  const { trades, unpriced, wins, losses, scratches, priced, pricedWins, pricedLosses, netPnl, grossWin, grossLoss } =
    tally;
  return [
    strategyId,
    stage,
    trades,
    unpriced,
    wins,
    losses,
    scratches,
    priced,
    pricedWins,
    pricedLosses,
    `${netPnl}`,
    `${grossWin}`,
    `${grossLoss}`,
  ];
}

type SumCells = [
  number,
  string,
  number,
  number,
  number,
  number,
  number,
  number,
  number,
  number,
  string,
  string,
  string,
];

function sumsIn(cells: readonly Cell[]): Tally {
  const [, , trades, unpriced, wins, losses, scratches, priced, pricedWins, pricedLosses, net, won, lost] =
    cells as SumCells;
  return {
    trades,
    unpriced,
    wins,
    losses,
    scratches,
    priced,
    pricedWins,
    pricedLosses,
    netPnl: BigInt(net),
    grossWin: BigInt(won),
    grossLoss: BigInt(lost),
  };
}

function historyText(history: History): string {
  return JSON.stringify({
    ...history,
    worstDay: `${history.worstDay}`,
    drawdown: `${history.drawdown}`,
    maxDrawdown: `${history.maxDrawdown}`,
  });
}

function historyIn(text: Cell | undefined): History {
  const history = JSON.parse(String(text)) as History;
  return {
    ...history,
    worstDay: BigInt(history.worstDay),
    drawdown: BigInt(history.drawdown),
    maxDrawdown: BigInt(history.maxDrawdown),
  };
}

/** Each mark as its gap from the one before, which is a third of the length. */
function marksText(marks: readonly number[]): string {
  let [text, previous] = ['', 0];
  for (const mark of marks) [text, previous] = [`${text}${text && ','}${mark - previous}`, mark];
  return text;
}

function marksIn(text: Cell | undefined): number[] {
  let mark = 0;
  return text ? (JSON.parse(`[${text}]`) as number[]).map((gap) => (mark += gap)) : [];
}

function unlessGarbled<T>(read: (cells: readonly Cell[]) => T): (cells: readonly Cell[]) => T {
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

export function recordIn(cells: readonly Cell[]): RecordId {
  return { strategyId: cells[0], stage: cells[1] } as RecordId;
}

export function dayIn(cells: readonly Cell[]): number {
  return cells[AFTER_SUMS] as number;
}

export function dayCells(record: RecordId, tally: DayTally): Cell[] {
  const cells = sumCells(record, tally);
  cells.push(tally.day, marksText(tally.marks));
  return cells;
}

export const toDayTally = unlessGarbled((cells): DayTally =>
  onDay(sumsIn(cells), dayIn(cells), marksIn(cells[AFTER_SUMS + 1])),
);

export function recordCells(record: RecordId, tally: RecordTally): Cell[] {
  return [...sumCells(record, tally), tally.lastClosedAt, historyText(tally.history), historyText(tally.earlier)];
}

export const toRecordTally = unlessGarbled((cells): RecordId & RecordTally => {
  const [lastClosedAt, history, earlier] = cells.slice(AFTER_SUMS);
  return {
    ...recordIn(cells),
    ...sumsIn(cells),
    lastClosedAt: Number(lastClosedAt),
    history: historyIn(history),
    earlier: historyIn(earlier),
  };
});
