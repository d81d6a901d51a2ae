import { parseExact, type Exact } from '../domain/fills/fill';
import type { DateOrder, DecimalStyle } from '../domain/import';
import { parseDecimal, type Money } from '../domain/money/money';
import { amountValue, splitAmount, type WrittenAmount } from '../domain/money/written-amount';
import type { Column, Header } from './header';
import { encodingProblemIn, quote, RowProblem } from './problems';
import { isBlank, textOf, type Cell, type Row } from './table';
import { FileStyle } from './values/file-style';
import { isCurrency, unitsAgree } from './values/units';
import { readTime, type WrittenTime } from './values/written-time';
import { YearFirst } from './values/year-first';

export interface Styles {
  dateOrder: FileStyle<DateOrder>;
  decimalMark: FileStyle<DecimalStyle>;
  yearFirst: YearFirst;
}

export interface GivenStyles {
  dateOrder?: DateOrder;
  decimalMark?: DecimalStyle;
}

export function fileStyles(given: GivenStyles): Styles {
  return {
    dateOrder: new FileStyle<DateOrder>(
      'dateOrder',
      { dmy: 'the day first', mdy: 'the month first', ymd: 'the year first' },
      ['dmy', 'mdy'],
      given.dateOrder,
    ),
    decimalMark: new FileStyle(
      'decimalMark',
      { point: 'a decimal point', comma: 'a decimal comma' },
      ['point', 'comma'],
      given.decimalMark,
    ),
    yearFirst: new YearFirst(),
  };
}

const PLAIN_NUMBER = /^-?\d+(\.\d+)?$/;
const WHOLE_NUMBER = /^-?\d+$/;
/** How a spreadsheet's accounting format writes zero. */
const ACCOUNTING_ZERO = /^(\p{Sc}\s*-|-\s*\p{Sc})$/u;

/** Reads one row's cells as values, in the file's styles. A missing column reads as an empty cell. */
export class RowReader implements Row {
  readonly line: number;
  readonly cells: Cell[];
  readonly isCutShort: boolean | undefined;
  readonly tooltip: string | undefined;
  /** The first currency sign or code met beside an amount. */
  unit: string | undefined;
  /** A currency shown by a cell's number format. It is weaker evidence, being often set for a whole column at once. */
  shownUnit: string | undefined;
  readonly #shownUnits: Row['shownUnits'];

  constructor(
    row: Row,
    private readonly styles: Styles,
  ) {
    this.line = row.line;
    this.cells = row.cells;
    this.isCutShort = row.isCutShort;
    this.tooltip = row.tooltip;
    this.#shownUnits = row.shownUnits;
  }

  text(column: Column | undefined): string {
    return column ? textOf(this.cells[column.index]) : '';
  }

  word<Meaning>(
    column: Column | undefined,
    meaningOf: (text: string) => Meaning | undefined,
    expected: string,
  ): Meaning | undefined {
    const text = this.text(column);
    return text === '' ? undefined : (meaningOf(text) ?? this.refuse(column, `is not ${expected}`));
  }

  amount(column: Column | undefined): Money | undefined {
    const text = this.text(column);
    if (!column || text === '') return undefined;
    const { decimalMark } = this.styles;
    this.shownUnit ??= this.#shownUnits?.[column.index];
    const isPlain =
      typeof this.cells[column.index] === 'number' || (decimalMark.chosen === 'point' && PLAIN_NUMBER.test(text));
    const amount = isPlain ? parseDecimal(text) : this.#writtenAmount(column, text);
    return (
      amount ??
      this.refuse(
        column,
        `is not an amount${splitAmount(text) ? decimalMark.chosenInWords : ''}. Write it like -1234.50`,
      )
    );
  }

  /** A quantity or a price. `text` is the cell without whatever the caller has read from around the number. */
  exact(column: Column, text: string = this.text(column)): Exact {
    const { decimalMark } = this.styles;
    const isPlain =
      typeof this.cells[column.index] === 'number' ||
      (decimalMark.chosen === 'point' ? PLAIN_NUMBER : WHOLE_NUMBER).test(text);
    const written = isPlain ? undefined : splitAmount(text);
    const value = written ? this.#inDecimalStyle(written, text, parseExact) : isPlain ? parseExact(text) : undefined;
    return (
      value ?? this.refuse(column, `is not a number${written ? decimalMark.chosenInWords : ''}. Write it like 1234.50`)
    );
  }

  requiredAmount(column: Column | undefined): Money {
    return this.amount(column) ?? this.refuse(column, 'is empty. Fill in the amount');
  }

  /** Empty cells and dashes count as zero. */
  sum(columns: readonly (Column | undefined)[]): Money {
    let total = 0n;
    for (const column of columns) if (this.text(column) !== '-') total += this.amount(column) ?? 0n;
    return total;
  }

  /** `clockColumn` is for files that keep the time of day apart from the date. */
  time(column: Column | undefined, clockColumn?: Column): WrittenTime | undefined {
    const date = this.text(column);
    if (date === '') return undefined;
    // A sheet stores a time-only cell with a dummy date, and a date-only cell with midnight. Both are dropped.
    const clock = this.text(clockColumn).replace(/^\d{4}-\d\d-\d\dT/, '');
    const text = clock ? `${date.replace(/[T ]00:00:00$/, '')} ${clock}` : date;
    const readings = readTime(text);
    const { dateOrder } = this.styles;
    const time = !readings || 'clock' in readings ? readings : this.#inDateOrder(readings, text);
    return (
      time ??
      this.refuse(
        column,
        `is not a date${readings ? dateOrder.chosenInWords : ''}. Write it like 2025-03-31 14:30`,
        text,
      )
    );
  }

  requiredTime(column: Column | undefined, clockColumn?: Column): WrittenTime {
    return this.time(column, clockColumn) ?? this.refuse(column, 'is empty. Fill in the date');
  }

  /**
   * Refuses a row with more cells than headings, since a stray separator may have moved its values to the wrong
   * columns.
   */
  requireFits({ columns, spellings }: Header): void {
    if (this.cells.length > columns.length && !isBlank(this.cells.slice(spellings.findLastIndex(Boolean) + 1)))
      this.refuseWiderThan(columns.length);
  }

  refuseWiderThan(headings: number): never {
    const remedy = 'Head every column, and put quotes around values that hold the separator';
    return this.refuse(undefined, `has ${this.cells.length} cells under ${headings} headings. ${remedy}`);
  }

  refuse(column: Column | undefined, problem: string, text: string = this.text(column)): never {
    const said = text === '' ? problem : `${quote(text)} ${encodingProblemIn(text) ?? problem}`;
    throw new RowProblem(column?.name || null, said);
  }

  #inDateOrder(readings: Record<DateOrder, WrittenTime | undefined>, text: string): WrittenTime | undefined {
    const { dateOrder, yearFirst } = this.styles;
    const place = { line: this.line, text };
    const time = dateOrder.pick(readings, place);
    if (!dateOrder.isGiven) yearFirst.note(time, readings.ymd, place);
    return time;
  }

  #writtenAmount(column: Column, text: string): Money | undefined {
    const written = splitAmount(text);
    if (!written) return ACCOUNTING_ZERO.test(text) ? 0n : undefined;
    const { unit, digits } = written;
    if (unit && !isCurrency(unit))
      this.refuse(column, 'is not in a known currency. Give money, with any unusual code in a currency column');
    if (unit && this.unit && !unitsAgree(unit, this.unit) && /[1-9]/.test(digits))
      this.refuse(column, `is not in ${this.unit}, as the rest of the row is. Convert it, or ignore the column`);
    this.unit ??= unit;
    return this.#inDecimalStyle(written, text, parseDecimal);
  }

  #inDecimalStyle(written: WrittenAmount, text: string, parse: typeof parseDecimal): bigint | undefined {
    const [point, comma] = [amountValue(written, '.', parse), amountValue(written, ',', parse)];
    return point === comma ? point : this.styles.decimalMark.pick({ point, comma }, { line: this.line, text });
  }
}
