import type { Money } from '../../domain/money/money';
import type { Reading } from '../format';
import { Header, type Column } from '../header';
import type { RowReader } from '../row-reader';
import { textOf, type Row } from '../table';
import type { WrittenTime } from '../values/written-time';

/** Replaces a translated header with English names, given in column order and separated by commas. */
export function inEnglish({ line }: Row, names: string): Header {
  return new Header({ line, cells: names.split(',') });
}

export function filledCells({ cells }: Row): string[] {
  return cells.map(textOf).filter(Boolean);
}

/** Reads the rows under one header, passing over its repeats and any totals or footnotes added in a spreadsheet. */
export function rowsUnder(header: Header, time: Column | undefined, read: Reading['read']): Reading['read'] {
  return (row) => {
    if (row.line <= header.row.line || header.isRepeatedBy(row)) return undefined;
    if (!/\d/.test(row.text(time))) {
      const [label = '', more] = filledCells(row);
      if (/^(grand |sub)?totals?:?$/i.test(label)) return 'totals';
      if (!more && !/\d/.test(label)) return 'text';
    }
    row.requireFits(header);
    return read(row);
  };
}

/** A backtest run on prices that have no dates gives bar numbers for times. */
export function refuseBarNumber(row: RowReader, time: Column | undefined): void {
  if (/^\d{1,7}$/.test(row.text(time)))
    row.refuse(time, 'is a bar number, not a date. Run the backtest on prices indexed by date');
}

/** Finds a file's final running total, which is the one beside the highest trade number however the rows are sorted. */
export class RunningTotal {
  last: Money | undefined;
  #number = -Infinity;

  note(tradeNumber: string, total: Money | undefined): void {
    const number = Number(tradeNumber);
    if (total === undefined || number < this.#number) return;
    [this.#number, this.last] = [number, total];
  }
}

/**
 * Reads a time that the platform may follow with a mark of its own. The cell is put back, since the row may be read
 * again.
 */
export function timeWithout(mark: RegExp, row: RowReader, date?: Column, clock?: Column): WrittenTime | undefined {
  const marked = clock ?? date;
  if (!marked || !mark.test(row.text(marked))) return row.time(date, clock);
  const written = row.text(marked);
  row.cells[marked.index] = written.replace(mark, '');
  try {
    return row.time(date, clock);
  } finally {
    row.cells[marked.index] = written;
  }
}
