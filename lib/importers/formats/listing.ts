import type { Money } from '../../domain/money';
import type { Reading } from '../format';
import { Header, type Column } from '../header';
import { isBlank, textOf, type Row } from '../table';

const MAX_TITLE_ROWS = 20;

/** The first of the opening rows that is the wanted header, given the row under it. */
export function headerIn(
  head: readonly Row[],
  isWanted: (header: Header, next: Row | undefined) => unknown,
): Header | undefined {
  return head
    .slice(0, MAX_TITLE_ROWS)
    .map((row) => new Header(row))
    .find((header, index) => isWanted(header, head[index + 1]));
}

/** A header in another language, under the English names of the columns that stand in the same places. */
export function inEnglish({ line }: Row, names: string): Header {
  return new Header({ line, cells: names.split(',') });
}

export function filledCells({ cells }: Row): string[] {
  return cells.map(textOf).filter(Boolean);
}

/** Reads the rows under one header, passing over its repeats and any totals added in a spreadsheet. */
export function rowsUnder(header: Header, time: Column | undefined, read: Reading['read']): Reading['read'] {
  const named = header.spellings.findLastIndex(Boolean) + 1;
  return (row) => {
    if (row.line <= header.row.line || header.isRepeatedBy(row)) return undefined;
    if (!/\d/.test(row.text(time)) && /^(grand |sub)?totals?:?$/i.test(filledCells(row)[0] ?? '')) return 'totals';
    if (row.cells.length > header.columns.length && !isBlank(row.cells.slice(named)))
      row.refuse(undefined, 'has more cells than there are headings. Put quotes around values that hold the separator');
    return read(row);
  };
}

/** The running total beside the highest trade number, however the rows are sorted. */
export class RunningTotal {
  last: Money | undefined;
  #number = -Infinity;

  note(tradeNumber: string, total: Money | undefined): void {
    const number = Number(tradeNumber);
    if (total === undefined || number < this.#number) return;
    [this.#number, this.last] = [number, total];
  }
}
