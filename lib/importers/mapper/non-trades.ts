import type { SkipReason } from '../../domain/import';
import type { Money } from '../../domain/money/money';
import { splitAmount } from '../../domain/money/written-amount';
import type { Column, Header } from '../header';
import type { RowReader } from '../row-reader';
import { textOf, type Cell } from '../table';
import { nonTradeOfWord, outcomeOfWord, sideOfWord, statusOfWord } from '../values/words';
import type { ColumnByRole } from './columns-by-role';

const TOTAL = '((grand|sub|net|day|daily|weekly|monthly)[ -]?)?(totals?|sum|summe|gesamt|totaux)';
const ONLY_TOTAL = new RegExp(`^${TOTAL}:?$`, 'i');
const HAS_TOTAL = new RegExp(String.raw`^${TOTAL}\b|\stotal:?$`, 'i');
/** These may also name a setup or an option's expiry, so only the amount shows that the row is a total. */
const PERIOD = /^(day|daily|week(ly)?|wk|month(ly)?)\b/i;
const WHOLE_TOTAL = /^(grand |net )?(total|sum|gesamt|totaux)/i;

/**
 * Recognises the rows of a hand-made table that are not closed trades, such as totals, deposits and open trades. It
 * also keeps the total that the table states.
 */
export class NonTrades {
  ownTotal: Money | undefined;
  #sum = 0n;
  #counted = 0;
  #isTotalUnderTrades = false;
  #sumAtLastTotal = 0n;
  readonly #amounts: Column | undefined;
  /** The columns in which a row may say that it is a deposit or an opening fill. */
  readonly #kinds: (Column | undefined)[];
  /** A column that is blank while a trade is open. */
  readonly #exit: Column | undefined;

  constructor(
    header: Header,
    private readonly at: ColumnByRole,
    /** The product's own CSV, in which every dated row is a trade. */
    private readonly isOwn: boolean,
  ) {
    this.#amounts = at.pnl ?? at.gross_pnl;
    const kinds = header.all(/^((transaction|trade)?type|transaction|action|activity|description)$/);
    this.#kinds = isOwn ? [] : [at.symbol, ...kinds];
    this.#exit = at.close_clock ?? header.find('Exit price', 'Close price', 'Exit');
  }

  /** For a row with no close date, or with a label in its place. `unclosed` has an entry and a result. */
  undated(row: RowReader): SkipReason | 'unclosed' | undefined {
    const { at } = this;
    const texts = row.cells.map(textOf);
    // A note may begin with "Total" too.
    const label = texts.find((text, index) => (index === at.note?.index ? ONLY_TOTAL : HAS_TOTAL).test(text));
    if (!label && !texts.some((text) => /\d/.test(text) || outcomeOfWord(text))) return 'text';
    const status = label
      ? undefined
      : (this.#statusOf(row) ?? this.#kindOf(row) ?? statusOfWord(row.text(at.closed_at)));
    if (status) return status;
    if (!label && row.text(at.closed_at) !== '') return undefined;
    if (!label && row.text(at.opened_at) !== '')
      return /[1-9]/.test(row.text(this.#amounts)) || outcomeOfWord(row.text(at.outcome)) ? 'unclosed' : 'open';
    const amount = row.amount(this.#amounts);
    if (label || (amount === this.#sum && this.#isBareSum(row))) {
      const isSubtotal = amount !== this.#sum && amount === this.#sum - this.#sumAtLastTotal;
      if (at.pnl && !isSubtotal && (!label || WHOLE_TOTAL.test(label))) {
        this.ownTotal = amount;
        this.#isTotalUnderTrades = this.#counted > 0;
      }
      this.#sumAtLastTotal = this.#sum;
      return 'totals';
    }
    if (amount !== undefined || row.text(at.outcome) !== '') return undefined;
    return row.text(at.symbol) ? 'open' : 'text';
  }

  dated(row: RowReader): SkipReason | undefined {
    const { at } = this;
    const status = this.#statusOf(row);
    if (status || this.isOwn) return status;
    const hasSide = sideOfWord(row.text(at.side)) !== undefined;
    const kind = this.#kindOf(row);
    if (kind) return kind;
    if (this.#exit && [this.#exit, this.#amounts, at.outcome].every((column) => row.text(column) === '')) return 'open';
    return !hasSide && this.#isDatedTotal(row) ? 'totals' : undefined;
  }

  count(row: RowReader, pnl: Money = 0n): void {
    const running = row.amount(this.at.running_total);
    this.#sum += pnl;
    this.#counted++;
    // A total with trades both above and below it was only a subtotal.
    if (this.#isTotalUnderTrades) [this.ownTotal, this.#isTotalUnderTrades] = [undefined, false];
    // The final running total is on the first row if the file is newest first. Otherwise it equals the sum so far.
    if (running !== undefined && (this.ownTotal === undefined || running === this.#sum)) this.ownTotal = running;
  }

  hasExit(row: RowReader): boolean {
    return /[1-9]/.test(row.text(this.#exit));
  }

  #kindOf(row: RowReader): SkipReason | undefined {
    if (sideOfWord(row.text(this.at.side))) return undefined;
    for (const column of this.#kinds) {
      const kind = nonTradeOfWord(row.text(column));
      if (kind) return kind;
    }
    return undefined;
  }

  #statusOf(row: RowReader): SkipReason | undefined {
    const { status, side, outcome } = this.at;
    return statusOfWord(row.text(status)) ?? statusOfWord(row.text(side)) ?? statusOfWord(row.text(outcome));
  }

  /** A trade that lacks its date may happen to equal the sum so far, but it says more of itself than a total does. */
  #isBareSum(row: RowReader): boolean {
    const hasWords = row.cells.some((cell) => textOf(cell) !== '' && !splitAmount(textOf(cell)));
    return this.#counted > 1 && this.#sum !== 0n && !hasWords && row.text(this.at.external_id) === '';
  }

  #isBareLabel(row: RowReader, label: string): boolean {
    return [label, ''].includes(row.text(this.at.symbol)) && this.at.symbol !== undefined;
  }

  /**
   * A label alone does not make a row a total, since a strategy may be named Total and SUM is a ticker. The amount has
   * to be a total too.
   */
  #isDatedTotal(row: RowReader): boolean {
    const { strategy, note, symbol } = this.at;
    const isLabel = (cell: Cell, index: number): boolean =>
      index !== strategy?.index &&
      index !== note?.index &&
      typeof cell === 'string' &&
      (HAS_TOTAL.test(cell.trim()) || PERIOD.test(cell.trim()));
    const label = textOf(row.cells.find(isLabel));
    if (!label || (label === 'SUM' && row.text(symbol) === label)) return false;
    const amount = row.amount(this.#amounts);
    const isPlain = ONLY_TOTAL.test(label);
    const addsUp = amount === this.#sum || amount === this.#sum - this.#sumAtLastTotal;
    if (addsUp && (isPlain || /total$/i.test(label) || (this.#isBareLabel(row, label) && this.#counted > 1))) {
      this.#sumAtLastTotal = this.#sum;
      return true;
    }
    if (!isPlain && !/\stotal:?$/i.test(label)) return false;
    return row.refuse(undefined, 'marks a total, but the rows above add up differently. Remove the row', label);
  }
}

/** True if a cell has no date, or is a subtotal's label such as "3/3/2025 Total", which spreadsheets write. */
export function isUndated(closeDate: string): boolean {
  return !/\d/.test(closeDate) || /total/i.test(closeDate);
}
