import { splitAmount } from '../../domain/money/written-amount';
import type { Column } from '../header';
import type { RowReader } from '../row-reader';
import type { MappedTable } from './columns-by-role';
import { LABEL } from './hints';
import type { RowGroup } from './row-answers';
import { mostly } from './sample';
import { nameOf } from './synonyms';

const FEW_VALUES = 24;
/** One bit for each. */
const MAX_DETAILS = 31;
const EMPTY = /^(0([.,]0*)?|-)?$/;
export const HALF_A_CENT = 0.005;

/** What a row made, roughly. */
export interface Result {
  amount: number | undefined;
  /** Nothing but its fees, as with a fill that opens a position. */
  madeNothing: boolean;
  closedAt: number;
  /** Its amount is the sum of the rows since the last such row. */
  isSubtotal?: boolean;
}

export interface Counted extends RowGroup {
  gains: number;
  losses: number;
  madeNothing: number;
  /** Of the logarithms of its amounts' sizes, so that one outlier does not set the typical size. */
  logSizes: number;
  sum: number;
  /** Rows whose amount is a subtotal, or the sum of all the other groups' rows so far. */
  runningTotals: number;
  /** Rows whose amount is that of a neighbouring row with a later time. */
  repeats: number;
  /** Bits for the details that are empty in all of its rows. */
  alwaysEmpty: number;
}

function mayTellKinds(column: Column, { sample }: MappedTable): boolean {
  const values = [...new Set(sample.values(column))];
  const isFigure = (value: string): unknown => splitAmount(value) && !/^\d$/.test(value);
  const isTime = sample.areDates(column) || sample.areClocks(column);
  return values.length <= FEW_VALUES && !LABEL.test(nameOf(column)) && !mostly(values, isFigure, 0.1) && !isTime;
}

/** Counts what the rows are like under each value of each column that has few, over the whole file. */
export class RowCensus {
  /** Columns that describe a trade, and that another kind of row would leave empty. */
  readonly details: readonly Column[];
  /** For each detail, how many rows leave it empty. */
  readonly emptyCounts: number[];
  readonly groups = new Map<Column, Map<string, Counted>>();
  readonly symbol: Column | undefined;
  readonly side: Column | undefined;
  rows = 0;
  #sum = 0;
  #above: { result: Result; groups: Counted[] } | undefined;

  constructor(table: MappedTable) {
    const { ignore = [], status = [], note = [], tags = [], symbol = [], side = [], opened_at = [] } = table.by;
    for (const column of [...status, ...ignore, ...note, ...tags].filter((each) => mayTellKinds(each, table)))
      this.groups.set(column, new Map());
    this.details = [...symbol, ...side, ...opened_at, ...ignore].slice(0, MAX_DETAILS);
    this.symbol = symbol[0];
    this.side = side[0];
    this.emptyCounts = this.details.map(() => 0);
  }

  count(row: RowReader, result: Result): void {
    this.rows++;
    if (this.groups.size === 0) return;
    let empty = 0;
    for (const [index, detail] of this.details.entries()) {
      if (!EMPTY.test(row.text(detail))) continue;
      empty |= 1 << index;
      this.emptyCounts[index] = (this.emptyCounts[index] ?? 0) + 1;
    }
    const { amount = 0 } = result;
    const groups = this.#groupsOf(row);
    for (const group of groups) {
      group.count++;
      group.alwaysEmpty &= empty;
      if (result.madeNothing) group.madeNothing++;
      if (amount === 0) continue;
      group[amount > 0 ? 'gains' : 'losses']++;
      group.logSizes += Math.log(Math.abs(amount));
      if (result.isSubtotal || Math.abs(amount - (this.#sum - group.sum)) < HALF_A_CENT) group.runningTotals++;
      group.sum += amount;
    }
    this.#sum += amount;
    this.#countRepeat(result, groups);
  }

  /** Some platforms write a trade's P&L on its entry row as well as on its exit row. */
  #countRepeat(result: Result, groups: Counted[]): void {
    const above = this.#above;
    const isRepeat = above && result.amount && result.amount === above.result.amount;
    if (isRepeat) {
      const [entry, exit] = result.closedAt < above.result.closedAt ? [groups, above.groups] : [above.groups, groups];
      for (const group of entry) if (!exit.includes(group)) group.repeats++;
    }
    this.#above = isRepeat ? undefined : { result, groups };
  }

  #groupsOf(row: RowReader): Counted[] {
    const found: Counted[] = [];
    for (const [column, byValue] of this.groups) {
      const value = row.text(column);
      let group = byValue.get(value);
      if (!group) {
        const counts = { count: 0, gains: 0, losses: 0, madeNothing: 0, runningTotals: 0, repeats: 0 };
        group = { column, value, firstLine: row.line, ...counts, logSizes: 0, sum: 0, alwaysEmpty: ~0 };
        byValue.set(value, group);
      }
      if (byValue.size > 2 * FEW_VALUES) this.groups.delete(column);
      else found.push(group);
    }
    return found;
  }
}
