import { quote } from '../problems';
import { headOf, type Row, type Table } from '../table';
import { collect } from './markup';
import { sheetRows } from './sheet';
import { readWorkbook } from './workbook';
import type { Zip } from './zip';

interface Sheet {
  name: string;
  /** Reads the first rows. */
  head(): Promise<Row[]>;
  rows(): AsyncGenerator<Row[]>;
}

/** Picks the sheet to read from a workbook's visible ones, or throws if none will do. */
export type SheetChoice = (sheets: readonly Sheet[]) => Promise<Sheet>;

/**
 * Gives every row the same width. In a CSV file an extra cell means a stray separator, but in a sheet it is only a
 * note beside the table.
 */
function padded(row: Row, width: number): Row {
  while (row.cells.length < width) row.cells.push('');
  row.cells.length = width;
  return row;
}

/** One sheet of a workbook. */
export async function xlsxTable(zip: Zip, chooseSheet: SheetChoice): Promise<Table> {
  const workbook = await readWorkbook(zip);
  const sheets = workbook.sheets.map(({ name, part }): Sheet => {
    const rows = (): AsyncGenerator<Row[]> => collect<Row>(zip.text(part), 'xml', (emit) => sheetRows(workbook, emit));
    return { name, rows, head: () => headOf(rows()) };
  });
  const sheet = await chooseSheet(sheets);

  const head = await sheet.head();
  const width = Math.max(0, ...head.map(({ cells }) => cells.length));
  return {
    head: head.map((row) => padded(row, width)),
    async *rows() {
      for await (const batch of sheet.rows()) yield batch.map((row) => padded(row, width));
    },
    progress: () => zip.progress,
    remarks:
      sheets.length > 1 ? [`Only the sheet ${quote(sheet.name)} was read, of ${sheets.length} in the workbook.`] : [],
  };
}
