import { filledCells } from '../formats/listing';
import type { ColumnByRole } from '../mapper/columns-by-role';
import { Headings } from '../mapper/headings';
import { MappedTimes } from '../mapper/mapped-times';
import type { RowReader } from '../row-reader';
import type { WrittenTime } from '../values/written-time';
import type { FillTable } from './fill-table';
import { actionOfWord } from './fill-words';

/** Tells the table's own rows from the titles, headers and footnotes around them, and reads their times. */
export class FillRows {
  readonly #headings: Headings;
  readonly #times: MappedTimes;
  #isPastTable = false;
  #timeAbove: WrittenTime | undefined;

  constructor(
    private readonly table: FillTable,
    private readonly at: ColumnByRole,
    givenZone: string | undefined,
  ) {
    const { header, by, firstRows } = table;
    this.#headings = new Headings(header, Object.values({ ...by, ignore: [] }).flat(), firstRows);
    this.#times = new MappedTimes(header, { closed_at: at.filled_at, close_clock: at.fill_clock }, givenZone);
  }

  placeOf(row: RowReader): 'table' | 'layout' | 'text' | 'totals' {
    const { at, table } = this;
    if (row.line <= table.header.row.line) return 'layout';
    if (this.#isPastTable) {
      this.#isPastTable = !table.header.isRepeatedBy(row);
      return 'layout';
    }
    const isDated = /\d/.test(row.text(at.filled_at));
    if (!isDated || row.text(at.quantity) === '') {
      if (!isDated && this.#headings.noteIfHeadings(row)) return 'layout';
      const [label = '', more] = filledCells(row);
      if (more === undefined) {
        this.#isPastTable = table.isStatement === true;
        return table.isStatement ? 'layout' : 'text';
      }
      if (!isDated && /\btotals?\b/i.test(label) && !actionOfWord(row.text(at.side))) return 'totals';
    }
    this.#headings.requireFits(row);
    return 'table';
  }

  timeIn(row: RowReader): WrittenTime {
    const isLaterLeg = this.table.isStatement && row.text(this.at.filled_at) === '';
    if (isLaterLeg && this.#timeAbove) return this.#timeAbove;
    this.#timeAbove = undefined;
    const time = this.#times.read(row, false).closedAt;
    time.offset ??= this.table.offset;
    return (this.#timeAbove = time);
  }
}
