import { toApproximate } from '../../domain/money/money';
import { amountValue, splitAmount, type DecimalMark } from '../../domain/money/written-amount';
import { DATE_ORDERS } from '../../domain/import';
import type { Column } from '../header';
import { HEAD_ROWS, textOf, type Row } from '../table';
import { isCurrency } from '../values/units';
import { readTime } from '../values/written-time';

const TIME_OF_DAY =
  /^(1899-12-3[01]T)?\d\d?:\d\d(:\d\d([.,]\d+)?)?( ?[ap]\.?m\.?)?( ?\(?[a-z]{0,4}([+-][\d:]+)?\)?)?$/i;

/** One value for each row, or undefined where the row has none. */
export type Series = readonly (number | undefined)[];

export function mostly<Value>(values: readonly Value[], test: (value: Value) => unknown, share: number = 0.5): boolean {
  return values.filter(test).length > values.length * share;
}

/** The rows in which both have a value. */
export function paired(xs: Series, ys: Series): [number, number][] {
  return xs.flatMap((x, row) => (x === undefined || ys[row] === undefined ? [] : [[x, ys[row]] as [number, number]]));
}

export function nonZero(series: Series): number[] {
  return series.filter((value): value is number => Boolean(value));
}

/** Of several ways to read a column, the first of those that read the most cells. */
function fullest(readings: readonly Series[]): Series {
  const counts = readings.map((series) => series.filter((value) => value !== undefined).length);
  return readings[counts.indexOf(Math.max(...counts))] ?? [];
}

function roughAmount(text: string, mark: DecimalMark): number | undefined {
  const written = splitAmount(text);
  const amount = written && (!written.unit || isCurrency(written.unit)) ? amountValue(written, mark) : undefined;
  return amount === undefined ? undefined : toApproximate(amount);
}

/** The first rows under a header, read roughly. It decides what to suggest and to ask, and never what is stored. */
export class Sample {
  readonly #amounts = new Map<number, Series>();

  constructor(readonly rows: readonly Row[]) {}

  /** Whether the file may go on beyond these rows. */
  get isPartial(): boolean {
    return this.rows.length > 0.9 * HEAD_ROWS;
  }

  values(column: Column): string[] {
    return this.#texts(column).filter(Boolean);
  }

  /** Empty unless the column is mostly numbers. */
  amounts(column: Column): Series {
    let amounts = this.#amounts.get(column.index);
    if (!amounts) {
      const texts = this.#texts(column);
      const areNumbers = mostly(this.values(column).slice(0, 100), (value) => value === '-' || splitAmount(value));
      const marks = areNumbers ? (['.', ','] as const) : [];
      amounts = fullest(marks.map((mark) => texts.map((text) => roughAmount(text, mark))));
      this.#amounts.set(column.index, amounts);
    }
    return amounts;
  }

  /** Plain numbers are no dates here, since a price could be read as a spreadsheet's day count. */
  areDates(column: Column): boolean {
    const isNumber = (value: string): boolean =>
      (roughAmount(value, '.') ?? roughAmount(value, ',')) !== undefined && !/^(20\d{6}|1\d{9}(\d{3})?)$/.test(value);
    const values = this.values(column).slice(0, 100);
    return !this.areClocks(column) && mostly(values, (value) => readTime(value) && !isNumber(value));
  }

  areClocks(column: Column): boolean {
    return mostly(this.values(column), (value) => TIME_OF_DAY.test(value));
  }

  /** Two columns' times as written, read in one date order. */
  timePairs(x: Column, y: Column): [number, number][] {
    const times = [...this.#texts(x), ...this.#texts(y)].map(readTime);
    const clocks = fullest(
      DATE_ORDERS.map((order) => times.map((time) => (time && 'clock' in time ? time : time?.[order])?.clock)),
    );
    return paired(clocks.slice(0, this.rows.length), clocks.slice(this.rows.length));
  }

  #texts({ index }: Column): string[] {
    return this.rows.map(({ cells }) => textOf(cells[index]));
  }
}
