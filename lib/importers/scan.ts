import type { BadRow } from '../domain/import';
import { RowProblem } from './problems';
import { rowsWithinLimit } from './row-limit';
import { RowReader, type Styles } from './row-reader';
import type { Row, Table } from './table';
import { Undecided } from './values/file-style';

interface Scan<Item> {
  table: Table;
  styles: Styles;
  /** Starts a pass over the file, with state of its own. */
  start: () => (row: RowReader) => Item | undefined;
  pointByDefault?: boolean;
  /** True for a footer or the like, which may be shorter than the table's rows. */
  isBesideTable?: (item: Item) => boolean;
  onBadRow: (bad: BadRow) => void;
}

const CUT_SHORT =
  'is short of cells and has no line end, so the file may have been cut off. Export it again, or finish the line';

/** Reads the file once more from the top, only as far as the first value that settles the style. */
async function settle<Item>(
  { table, styles, start, pointByDefault }: Scan<Item>,
  { style, text, question }: Undecided,
): Promise<void> {
  const read = start();
  styles.dateOrder.lookingAhead = styles.decimalMark.lookingAhead = true;
  search: for await (const batch of table.rows()) {
    for (const row of batch) {
      try {
        read(new RowReader(row, styles));
      } catch (error) {
        if (!(error instanceof RowProblem)) throw error;
      }
      if (style.chosen) break search;
    }
  }
  styles.dateOrder.lookingAhead = styles.decimalMark.lookingAhead = false;
  if (style === styles.decimalMark && pointByDefault && !table.hasSemicolons && text.includes('.'))
    style.chosen ??= 'point';
  if (!style.chosen) throw question;
}

/** Reads every row, a batch at a time, with number style and date order decided once for the whole file. */
export async function* scan<Item>(options: Scan<Item>): AsyncGenerator<Item[]> {
  const { table, styles, isBesideTable, onBadRow } = options;
  const read = options.start();
  for await (const batch of rowsWithinLimit(table)) {
    const items: Item[] = [];
    for (let index = 0; index < batch.length; index++) {
      const row = batch[index] as Row;
      try {
        const item = read(new RowReader(row, styles));
        if (item === undefined) continue;
        if (row.isCutShort && !isBesideTable?.(item)) throw new RowProblem(null, CUT_SHORT);
        items.push(item);
      } catch (error) {
        if (error instanceof RowProblem) onBadRow({ line: row.line, column: error.column, problem: error.problem });
        else if (error instanceof Undecided) await settle(options, error).then(() => index--);
        else throw error;
      }
    }
    yield items;
  }
  styles.yearFirst.check(styles.dateOrder);
}
