import { DAY_MS, dayToIso, type Day } from '../domain/time/calendar';
import { describeBadRow, type BadRow } from '../domain/import';
import { toApproximate } from '../domain/money/money';
import { splitAmount } from '../domain/money/written-amount';
import { whyNotDaily } from '../domain/series/daily-series';
import { headerIn, type Column, type Header } from './header';
import { quote, unreadable } from './problems';
import { fileStyles, type GivenStyles, type RowReader } from './row-reader';
import { scan } from './scan';
import { openTable } from './sources/open-table';
import type { SheetChoice } from './sources/xlsx';
import { textOf, type Row } from './table';
import { isMissing } from './values/words';

export interface Prices {
  /** The heading of the column that was used. */
  column: string;
  /** Oldest first. */
  values: Map<Day, number>;
  /** Dates that had no price. */
  missing: number;
}

/**
 * In order of preference. Adjusted closes come first, since a dividend or a split would otherwise look like a fall in
 * price. The patterns allow a prefix, since quantmod puts the ticker before each heading.
 */
const PRICE_COLUMNS = [
  /adj(usted)?close|adjusted$|closeadj/,
  /^(?!prev).*close(last|price)?$|^close(?!d|time|date)|^(zamkniecie|schlusskurs|cierre|cloture)$/,
  /^(price|last|lastprice|dernier|zuletzt|ultimo)$/,
];
const DATE_COLUMN = /^(date|datetime|index|timestamp|data|datum|fecha)$/;

interface Priced {
  line: number;
  day: Day;
  price: number | undefined;
}

function priceHeaderIn(head: readonly Row[]): Header | undefined {
  return headerIn(head, (found) => found.columns.length > 1 && found.find(...PRICE_COLUMNS));
}

const priceSheet: SheetChoice = async (sheets) => {
  for (const sheet of sheets) if (priceHeaderIn(await sheet.head())) return sheet;
  return refuseFile();
};

function refuseFile(): never {
  throw unreadable('has no column of prices. It needs a date and one headed Adj Close, Close or Price.');
}

/** Some sources head an adjusted close, and leave much of it empty. A fuller column is then preferred. */
function priceColumnOf(header: Header, head: readonly Row[]): Column {
  const below = head.filter(({ line }) => line > header.row.line);
  const filledIn = ({ index }: Column): number => below.filter(({ cells }) => /\d/.test(textOf(cells[index]))).length;
  const kinds = PRICE_COLUMNS.map((pattern) => header.all(pattern));
  const fullest = Math.max(...kinds.flat().map(filledIn));
  const filled = kinds.map((columns) => columns.filter((column) => filledIn(column) >= fullest / 2));
  const [column, another] = filled.find(({ length }) => length > 0) ?? [];
  if (another)
    throw unreadable(
      `has more than one column like ${quote(another.name)}, as a download of several tickers does. Save one ticker a file.`,
    );
  return column as Column;
}

/** An amount keeps eight decimals, too few for some coins. Below 1 there are no thousands, so any mark is the decimal one. */
function priceIn(row: RowReader, column: Column): number {
  const rounded = toApproximate(row.requiredAmount(column));
  const written = Math.abs(rounded) < 1 ? splitAmount(row.text(column)) : undefined;
  const price = written ? Number(written.digits.replace(',', '.')) * (written.negative ? -1 : 1) : rounded;
  return price || row.refuse(column, 'is zero, which is no price. Correct the row, or leave its price empty');
}

function refuse(bad: BadRow): never {
  throw unreadable(describeBadRow(bad));
}

/** A daily price file, as Yahoo, yfinance, Stooq, Nasdaq, Investing.com or quantmod write it. */
export async function readPriceFile(path: string, styles: GivenStyles): Promise<Prices> {
  // Only dates and numbers are read, and a garbled one is refused, so the encoding need not be asked.
  const table = await openTable(path, { chooseSheet: priceSheet, encoding: 'utf-8' });
  const header = priceHeaderIn(table.head) ?? refuseFile();
  const column = priceColumnOf(header, table.head);
  // yfinance heads its dates "Price", and R leaves them unheaded.
  const date = header.find(DATE_COLUMN) ?? header.columns[0];

  function read(row: RowReader): Priced | undefined {
    // Extra header rows and footers have words in the date column. A price with an empty date is refused below.
    const hasData = /\d/.test(row.text(date) || row.text(column));
    if (row.line <= header.row.line || !hasData) return undefined;
    row.requireFits(header);
    // The date as written: moving it to another zone would pair it with the wrong day.
    const day = Math.floor(row.requiredTime(date).clock / DAY_MS);
    if (isMissing(row.text(column))) return { line: row.line, day, price: undefined };
    return { line: row.line, day, price: priceIn(row, column) };
  }

  const byDay = new Map<Day, Priced>();
  let missing = 0;
  for await (const batch of scan({ table, styles: fileStyles(styles), start: () => read, onBadRow: refuse })) {
    for (const priced of batch) {
      const earlier = byDay.get(priced.day);
      if (priced.price === undefined) missing++;
      else if (earlier)
        throw unreadable(
          `has ${dayToIso(priced.day)} twice, on lines ${earlier.line} and ${priced.line}. It needs one price a day.`,
        );
      else byDay.set(priced.day, priced);
    }
  }
  if (byDay.size < 2) throw unreadable(`has fewer than two prices under ${quote(column.name)}.`);
  const values = new Map(
    [...byDay.values()].sort((x, y) => x.day - y.day).map(({ day, price }) => [day, price as number]),
  );
  const problem = whyNotDaily([...values.keys()]);
  if (problem) throw unreadable(problem);
  return { column: column.name, values, missing };
}
