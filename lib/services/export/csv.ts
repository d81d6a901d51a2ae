import { toSpreadsheetText } from '../../domain/spreadsheet-text';

type Value = string | number | null | undefined;

/** A column's values are users' text unless it says that they are figures, whose minus sign must stay a minus sign. */
export interface CsvColumn<Item> {
  name: string;
  text?: (item: Item) => Value;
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
  for await (const page of pages)
    yield page.map((item) => `${columns.map((column) => cellOf(column, item)).join()}\n`).join('');
}
