import type { Column } from '../header';
import type { RowReader } from '../row-reader';
import type { RowGroup } from './row-answers';
import { HALF_A_CENT } from './row-census';

const MAX_LABELS = 200;

/** Finds rows that add up the rows above them, under a label such as "Vecka 11" where a trade has its symbol. */
export class Subtotals {
  readonly #labels = new Map<string, number>();
  readonly #symbols = new Set<string>();
  #firstLine = 0;
  #sum = 0;
  #rows = 0;

  constructor(private readonly symbol: Column | undefined) {}

  /** Whether this row could be one. */
  count(row: RowReader, amount: number = 0): boolean {
    const label = row.text(this.symbol);
    const addsUp = this.#rows > 1 && amount !== 0 && Math.abs(amount - this.#sum) < HALF_A_CENT;
    // Round amounts often add up by chance, so a symbol that has been traded is taken for a trade.
    if (!addsUp || (label !== '' && this.#symbols.has(label))) {
      this.#symbols.add(label);
      this.#sum += amount;
      this.#rows++;
      return false;
    }
    [this.#sum, this.#rows] = [0, 0];
    this.#firstLine ||= row.line;
    if (label && this.#labels.size < MAX_LABELS) this.#labels.set(label, (this.#labels.get(label) ?? 0) + 1);
    return true;
  }

  /** Undefined unless there are several, with labels that no trade has. */
  found(): RowGroup | undefined {
    const labels = [...this.#labels].filter(([label]) => !this.#symbols.has(label));
    const count = labels.reduce((sum, [, rows]) => sum + rows, 0);
    const [value = '', ...others] = labels.map(([label]) => label);
    return this.symbol && count > 1
      ? { column: this.symbol, value, others, count, firstLine: this.#firstLine }
      : undefined;
  }
}
