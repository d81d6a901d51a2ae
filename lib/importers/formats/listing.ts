import type { Money } from '../../domain/money/money';
import type { Reading } from '../format';
import { Header, type Column } from '../header';
import type { RowReader } from '../row-reader';
import { textOf, type Row } from '../table';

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
