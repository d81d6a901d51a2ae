import { Header, type Column } from '../header';
import type { RowReader } from '../row-reader';
import { isBlank, type Row } from '../table';

/** Makes sure that each cell stands under the heading that it is read by. */
export class Headings {
  /** How many cells a row may have. */
  readonly #width: number;
  /** The line at which a table with different columns began, in a file joined from several. */
  #otherTableAt: number | undefined;

  constructor(
    private readonly header: Header,
    /** The columns whose values are imported. */
    private readonly used: readonly Column[],
    rows: readonly Row[],
  ) {
    // Some writers end every row but the header with a separator.
    const named = header.columns.length;
    const isPadded = rows.every(({ cells }) => cells.length === named + 1 && isBlank(cells.slice(named)));
    this.#width = isPadded ? named + 1 : named;
  }

  /** True if the row is another header, meaning that it shares at least two headings with the first. */
  noteIfHeadings(row: Row): boolean {
    const own = this.header.spellings;
    const written = new Header(row).spellings;
    if (own.filter((name) => name && written.includes(name)).length < 2) return false;
    const differs = this.used.some(({ index }) => written[index] && written[index] !== own[index]);
    this.#otherTableAt = differs ? row.line : undefined;
    return true;
  }

  requireFits(row: RowReader): void {
    if (this.#otherTableAt)
      row.refuse(undefined, `is under other headings, on line ${this.#otherTableAt}. Save each table as its own file`);
    if (row.cells.length > this.#width) row.refuseWiderThan(this.#width);
  }
}
