import type { Choice, Question } from '../../domain/questions';
import type { Column } from '../header';
import { mappingOf, namesOf, type MappedTable } from '../mapper/columns-by-role';
import { nameOf } from '../mapper/synonyms';
import { quote } from '../problems';
import { textOf } from '../table';
import { OF_THE_FILL } from './fill-words';

const QUANTITY = /^(total|last)?(qty|quantity|size|shares)$/;

/** Each row has a status, and an order of its own. */
function areWholeOrders({ by, header, sample }: MappedTable): boolean {
  const orders = header.columns.filter((column) => /^(?!parent).*order(id|no|number|#)$/.test(nameOf(column)));
  const isOnce = (ids: string[]): boolean => new Set(ids).size === ids.length;
  return by.status !== undefined && orders.every((column) => isOnce(sample.values(column)));
}

/** Whether the running position moves by this column. Undefined if the file has none. */
function movesPosition({ by, sample }: MappedTable, column: Column): boolean | undefined {
  const [position] = by.position_after ?? [];
  if (!position) return undefined;
  const [sizes, positions, held] = [sample.amounts(column), sample.amounts(position), new Map<string, number>()];
  const steps = sample.rows.flatMap(({ cells }, row) => {
    if (!sizes[row]) return [];
    const book = [by.account?.[0], by.symbol?.[0]].map((each) => each && textOf(cells[each.index])).join();
    const before = held.get(book);
    held.set(book, row);
    return before === undefined ? [] : [[before, row] as const];
  });
  // The later fill is the second of the two or, in a newest-first file, the first.
  const [time] = by.filled_at as [Column];
  const times = sample.timePairs(time, time).map(([at]) => at);
  const trend = (times.at(-1) ?? 0) - (times[0] ?? 0);
  const laterOnes = ([0, 1] as const).filter((later) => (later ? trend >= 0 : trend <= 0));
  return laterOnes.some((later) =>
    steps.every((step) => {
      const moved = Math.abs((positions[step[1]] ?? 0) - (positions[step[0]] ?? 0));
      return Math.abs(moved - Math.abs(sizes[step[later]] ?? 0)) < 1e-9;
    }),
  );
}

/** A "filled" quantity is the row's own in a list of orders, but may be its order's running total in a list of fills. */
export function quantityDoubt(table: MappedTable): Question[] {
  const { by, said, spare, sample } = table;
  const [filled] = by.quantity as [Column];
  if (said.has(filled) || !OF_THE_FILL.test(nameOf(filled))) return [];
  const areOrders = areWholeOrders(table) && movesPosition(table, filled) !== false;
  const disagrees = (column: Column): boolean =>
    sample.amounts(filled).some((size, row) => {
      const other = sample.amounts(column)[row];
      if (!size || !other) return false;
      // An order may fill in part, but never for more than its size.
      return areOrders ? Math.abs(size) > Math.abs(other) : Math.abs(size) !== Math.abs(other);
    });
  const rivals = spare.filter((column) => QUANTITY.test(nameOf(column)) && disagrees(column));
  if (rivals.length === 0) return [];
  const columns = [...rivals, filled];
  const fitting = columns.filter((column) => movesPosition(table, column));
  const choices = columns.map((column): Choice => ({
    label: `${quote(column.name)}${fitting.includes(column) ? ', which the running position follows' : ''}`,
    answer: { mapping: { ...mappingOf(columns, 'ignore'), [column.name]: 'quantity' } },
    likely: fitting.length === 1 && fitting[0] === column,
  }));
  const text = `${namesOf(columns)} differ on some rows, and one may be a total for the whole order. Which is the quantity that the row itself filled?`;
  return [{ option: 'mapping', text, choices }];
}
