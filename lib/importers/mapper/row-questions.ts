import type { Question } from '../../domain/questions';
import type { Column } from '../header';
import type { RowReader } from '../row-reader';
import type { MappedTable } from './columns-by-role';
import { askAboutRows, NOTHING, type RowGroup } from './row-answers';
import { RowCensus, type Result } from './row-census';
import { suspectsOf } from './row-suspects';
import { Subtotals } from './subtotals';

/** More than this share of rows that made nothing is too many to be scratches. */
const MOST_SCRATCHES = 0.3;
/** In a short file, this many can be scratches whatever their share. */
const FEW_SCRATCHES = 2;

function withRow(group: RowGroup | undefined, column: Column, value: string, { line }: RowReader): RowGroup {
  if (!group) return { column, value, count: 1, firstLine: line };
  group.count++;
  return group;
}

/** Watches the rows that would be imported, and asks about any that may not be closed trades. */
export class RowQuestions {
  readonly #census: RowCensus;
  readonly #subtotals: Subtotals;
  readonly #amounts: Column | undefined;
  readonly #symbol: Column | undefined;
  #madeNothing: RowGroup | undefined;
  #withoutSymbol: RowGroup | undefined;
  #withoutClose: RowGroup | undefined;
  #sawExitPrice = false;

  constructor(table: MappedTable) {
    const { pnl, gross_pnl, symbol } = table.by;
    this.#census = new RowCensus(table);
    this.#amounts = (pnl ?? gross_pnl)?.[0];
    this.#symbol = symbol?.[0];
    this.#subtotals = new Subtotals(this.#symbol);
  }

  count(row: RowReader, result: Result): void {
    if (row.isCutShort) return;
    result.isSubtotal = this.#subtotals.count(row, result.amount);
    this.#census.count(row, result);
    if (this.#amounts && result.madeNothing)
      this.#madeNothing = withRow(this.#madeNothing, this.#amounts, NOTHING, row);
    if (this.#symbol && row.text(this.#symbol) === '')
      this.#withoutSymbol = withRow(this.#withoutSymbol, this.#symbol, '', row);
  }

  /** For a row that has an entry and a result, but no close date. */
  countUnclosed(row: RowReader, closeDate: Column, hasExitPrice: boolean): void {
    this.#withoutClose = withRow(this.#withoutClose, closeDate, '', row);
    this.#sawExitPrice ||= hasExitPrice;
  }

  /** Asked after the last row. */
  questions(): Question[] {
    const why = 'have a result, so each is either still open or a closed trade that only its entry can date';
    const unclosed = this.#withoutClose && askAboutRows(this.#withoutClose, why, this.#sawExitPrice ? 'trade' : 'skip');
    return [...(unclosed ? [unclosed] : []), ...this.#aboutOtherKinds()];
  }

  /** A column that names the kind of row makes the clearest question, so the rest wait until it is answered. */
  #aboutOtherKinds(): Question[] {
    const suspects = suspectsOf(this.#census);
    if (suspects.length > 0)
      return suspects.map(({ group, why, strength }) =>
        askAboutRows(group, why, strength === 'possible' ? undefined : 'skip'),
      );
    const subtotals = this.#subtotals.found();
    if (subtotals) return [askAboutRows(subtotals, 'add up the rows above them', 'skip')];
    const { rows } = this.#census;
    const [nothing, unnamed] = [this.#madeNothing, this.#withoutSymbol];
    if (nothing && nothing.count > Math.max(FEW_SCRATCHES, MOST_SCRATCHES * rows) && nothing.count < rows)
      return [
        askAboutRows(
          nothing,
          'made nothing before fees, and are too many to be scratches: they may open positions',
          'skip',
        ),
      ];
    if (unnamed && unnamed.count < rows)
      return [
        askAboutRows(unnamed, 'may be deposits, interest or the like', unnamed.count > rows / 2 ? 'trade' : 'skip'),
      ];
    return [];
  }
}
