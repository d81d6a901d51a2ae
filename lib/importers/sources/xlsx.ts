import { FORMATS } from '../formats';
import { findHeader, suggestRoles } from '../mapper/suggest';
import { quote, unreadable } from '../problems';
import { headOf, type Row, type Table } from '../table';
import { collect } from './markup';
import { sheetRows } from './sheet';
import { readWorkbook } from './workbook';
import type { Zip } from './zip';

const RESULT_ROLES = ['pnl', 'gross_pnl', 'outcome'];
const [HOLDS_TRADES, RECOGNISED] = [100, 1000];

/** How much a sheet looks like a list of trades. */
function scoreOf(head: readonly Row[]): number {
  if (head.length < 2) return head.length - 2;
  if (FORMATS.some((format) => format.open(head))) return RECOGNISED;
  const header = findHeader(head);
  const rows = head.filter(({ line }) => line > header.row.line);
  const roles = suggestRoles(header, rows).filter((role) => role !== 'ignore');
  const holdsTrades =
    rows.length > 0 && roles.includes('closed_at') && roles.some((role) => RESULT_ROLES.includes(role));
  return roles.length + (holdsTrades ? HOLDS_TRADES : 0);
}

/** A sheet has no separators to miscount, so a note beside the table is one more column, not a broken row. */
function padded(row: Row, width: number): Row {
  while (row.cells.length < width) row.cells.push('');
  row.cells.length = width;
  return row;
}

/** The one sheet of a workbook that holds its trades. */
export async function xlsxTable(zip: Zip): Promise<Table> {
  const workbook = await readWorkbook(zip);
  const rowsOf = (part: string): AsyncGenerator<Row[]> =>
    collect<Row>(zip.text(part), 'xml', (emit) => sheetRows(workbook, emit));

  const sheets = [];
  for (const sheet of workbook.sheets) sheets.push({ ...sheet, score: scoreOf(await headOf(rowsOf(sheet.part))) });
  const [best, next] = sheets.sort((x, y) => y.score - x.score);
  if (!best) throw unreadable('has no visible sheet. Unhide the one with the trades.');
  if (best.score >= HOLDS_TRADES && next?.score === best.score) {
    throw unreadable(
      `has trades on more than one sheet (${quote(best.name)} and ${quote(next.name)}). Save each as its own file.`,
    );
  }

  const head = await headOf(rowsOf(best.part));
  const width = Math.max(0, ...head.map(({ cells }) => cells.length));
  return {
    head: head.map((row) => padded(row, width)),
    async *rows() {
      for await (const batch of rowsOf(best.part)) yield batch.map((row) => padded(row, width));
    },
    progress: () => zip.progress,
    remarks: next ? [`Only the sheet ${quote(best.name)} was read, of ${sheets.length} in the workbook.`] : [],
  };
}
