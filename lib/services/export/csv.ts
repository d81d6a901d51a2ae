import { toSpreadsheetText } from '../../domain/spreadsheet-text';
import { mapInTurns } from '../../domain/turns';

type Value = string | number | null | undefined;

export interface CsvColumn<Item> {
  name: string;
  /** For what a user wrote, which is escaped so that a spreadsheet cannot run it as a formula. */
  text?: (item: Item) => Value;
  /** For values that Edgebook made. They are written as they are, so a negative number stays a number. */
  figure?: (item: Item) => Value;
}

function cellOf<Item>({ text, figure }: CsvColumn<Item>, item: Item): string {
  if (figure) return String(figure(item) ?? '');
  const cell = toSpreadsheetText(String(text?.(item) ?? ''));
  // A semicolon or a tab starts a new cell in some locales' spreadsheets.
  return /[",;\t\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
}

/** CSV text, a page of items at a time. */
export async function* toCsv<Item>(
  columns: readonly CsvColumn<Item>[],
  pages: AsyncIterable<readonly Item[]> | Iterable<readonly Item[]>,
): AsyncGenerator<string> {
  yield `${columns.map(({ name }) => name).join()}\n`;
  const lineOf = (item: Item): string => `${columns.map((column) => cellOf(column, item)).join()}\n`;
  for await (const page of pages) yield (await mapInTurns(page, lineOf)).join('');
}
