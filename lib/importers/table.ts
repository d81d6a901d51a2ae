/** Text as written, or a number or date where the file stores one. A Date holds the written time as if it were UTC. */
export type Cell = string | number | Date;

export interface Row {
  /** Where the user will find it: a line of text, or a row of a sheet. */
  line: number;
  cells: Cell[];
  /** By column: the currency that a sheet shows beside a number. */
  shownUnits?: (string | undefined)[];
  /** The `title` of its first cell, in HTML. */
  tooltip?: string;
  /** It ends the file with no line end, and has fewer cells than the row above. */
  isCutShort?: boolean;
}

/** Any kind of file, as rows. Empty rows are left out. */
export interface Table {
  /** The first rows, from which the format is recognised. */
  head: readonly Row[];
  /** Every row from the top, in batches. Each call starts again. */
  rows(): AsyncIterable<readonly Row[]> | Iterable<readonly Row[]>;
  /** How much of the latest pass is done, from 0 to 1. */
  progress(): number;
  /** A quick check for more than this many rows. False is certain, but true has to be confirmed by counting. */
  seemsLongerThan?(rows: number): Promise<boolean>;
  /** Files with semicolons between cells usually write a decimal comma, so a decimal point cannot be assumed. */
  hasSemicolons?: boolean;
  /** Notes to show in the preview, such as which sheet was read. */
  remarks?: string[];
}

export const HEAD_ROWS = 2000;

export async function headOf(batches: AsyncIterable<readonly Row[]> | Iterable<readonly Row[]>): Promise<Row[]> {
  const head: Row[] = [];
  for await (const batch of batches) if (head.push(...batch.slice(0, HEAD_ROWS)) >= HEAD_ROWS) break;
  return head;
}

export function textOf(cell: Cell | undefined): string {
  if (typeof cell === 'string') return cell.trim();
  return cell instanceof Date ? cell.toISOString().slice(0, 19) : String(cell ?? '');
}

export function isBlank(cells: readonly Cell[]): boolean {
  return cells.every((cell) => textOf(cell) === '');
}
