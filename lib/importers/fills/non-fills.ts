import type { RowKinds, SkipReason } from '../../domain/import';
import type { Question } from '../../domain/questions';
import { formatList } from '../../domain/wording/format';
import { spelling, type Column } from '../header';
import type { ColumnByRole } from '../mapper/columns-by-role';
import type { RowAnswers } from '../mapper/row-answers';
import { quote } from '../problems';
import type { RowReader } from '../row-reader';
import { isMissing } from '../values/words';
import type { FillTable } from './fill-table';
import { actionOfWord, eventOfWord, OF_THE_FILL, orderStatusOfWord, type Event } from './fill-words';

const KIND = /^(sub|trade|trans(action)?|fill(ed)?|exec(ution)?|activity|record)?(type|code|kind)$|^(activity|action)$/;
const MAX_VALUES = 500;
const MAX_NAMED = 5;

type Doubt = 'status' | 'optionEnd' | 'holding' | 'correction';

/** Rows that raise one doubt, by their values in the column that the answer is about. */
interface Doubted {
  doubt: Doubt;
  column: Column;
  values: Set<string>;
  /** The start of a sentence about the first of them. */
  first: string;
}

function hasDigits(text: string): boolean {
  return /[1-9]/.test(text);
}

function questionAbout({ doubt, column, values, first }: Doubted): Question {
  const answer = (kind: RowKinds[string]): { rows: RowKinds } => ({
    rows: Object.fromEntries([...values].map((value) => [`${column.name}:${value}`, kind])),
  });
  const named =
    formatList([...values].slice(0, MAX_NAMED).map(quote)) + (values.size > MAX_NAMED ? ', among others' : '');
  if (doubt === 'holding') {
    const text = `${first}, which changes a holding without a fill, so later fills would be matched wrongly. Restate the fills of ${named} in the file, or leave them out.`;
    return { option: 'rows', text, choices: [{ label: `Leave out every row of ${named}`, answer: answer('skip') }] };
  }
  if (doubt === 'optionEnd') {
    const text = `${first}, which ends an option without a side and a price. If such rows are skipped, you are asked what each option was worth when it expired.`;
    return { option: 'rows', text, choices: [{ label: 'Skip them', answer: answer('skip'), likely: true }] };
  }
  return {
    option: 'rows',
    text: `${first}. Was the whole quantity of such rows bought or sold at their price?`,
    choices: [
      { label: 'No: skip them', answer: answer('skip') },
      { label: 'Yes: they are fills', answer: answer('trade') },
    ],
  };
}

/** Recognises the rows that are no fills, and asks about those that may be, or that change a holding some other way. */
export class NonFills {
  readonly #kinds: Column[];
  readonly #isFilledQuantity: boolean;
  readonly #isFillPrice: boolean;
  readonly #doubted = new Map<string, Doubted>();
  #hasFunding = false;

  constructor(
    { header }: FillTable,
    columns: readonly Column[],
    private readonly at: ColumnByRole,
    private readonly answers: RowAnswers,
  ) {
    this.#kinds = columns.filter((column) => column === at.side || KIND.test(header.spellings[column.index] ?? ''));
    this.#isFilledQuantity = OF_THE_FILL.test(spelling(at.quantity?.name ?? ''));
    this.#isFillPrice = OF_THE_FILL.test(spelling(at.price?.name ?? ''));
  }

  /** Undefined for a row that is to be read as a fill. */
  reasonFor(row: RowReader): SkipReason | undefined {
    const { at } = this;
    if (this.answers.of(row) === 'skip') return 'chosen';
    const hasQuantity = hasDigits(row.text(at.quantity));
    const isTrade = at.side ? actionOfWord(row.text(at.side)) !== undefined : hasDigits(row.text(at.price));
    for (const column of this.#kinds) {
      const event = eventOfWord(row.text(column));
      const reason = event && this.#ofEvent(row, column, event, hasQuantity, isTrade);
      if (reason) return reason;
    }
    if (at.status) {
      const reason = this.#ofStatus(row, at.status, hasQuantity);
      if (reason) return reason;
    }
    if (hasQuantity) return undefined;
    if (!isTrade) return hasDigits(row.text(at.price)) ? undefined : 'cash';
    // A filled order whose quantity is left blank is to be refused, and not lost.
    const lacksQuantity = orderStatusOfWord(row.text(at.status)) === 'filled' && isMissing(row.text(at.quantity));
    return this.#isFilledQuantity && !lacksQuantity ? 'cancelled' : undefined;
  }

  questions(): Question[] {
    return [...this.#doubted.values()].map(questionAbout);
  }

  remarks(): string[] {
    return this.#hasFunding ? ["Funding payments are skipped, and are in no trade's P&L."] : [];
  }

  #ofEvent(
    row: RowReader,
    column: Column,
    event: Event,
    hasQuantity: boolean,
    isTrade: boolean,
  ): SkipReason | undefined {
    if (this.answers.about(column, row.text(column))) return undefined;
    this.#hasFunding ||= event === 'funding';
    const symbol = row.text(this.at.symbol);
    const isMoney = isMissing(symbol) || /^(USD[TC]?|EUR|GBP)$/.test(symbol);
    if (event === 'funding' || (!isTrade && isMoney)) return 'cash';
    if (event === 'optionEnd') {
      const isPriced = isTrade && !isMissing(row.text(this.at.price));
      return isPriced ? undefined : this.#doubt(row, 'optionEnd', column, column);
    }
    const isReshaping = /split|merger|change|rename/i.test(row.text(column));
    if (event === 'holding' && (hasQuantity || isReshaping))
      return this.#doubt(row, 'holding', column, this.at.symbol as Column);
    return isTrade || (hasQuantity && event !== 'cash') ? this.#doubt(row, 'correction', column, column) : 'cash';
  }

  #ofStatus(row: RowReader, column: Column, hasQuantity: boolean): SkipReason | undefined {
    const word = row.text(column);
    const status = orderStatusOfWord(word);
    if (status === 'filled' || this.answers.about(column, word)) return undefined;
    if (!hasQuantity) return status || this.#isFilledQuantity ? 'cancelled' : undefined;
    // An order that was cancelled part of the way through has still filled that part.
    if (this.#isFilledQuantity && (status || /^part/i.test(word))) return undefined;
    const hasFilled = this.#isFillPrice && hasDigits(row.text(this.at.price));
    return status && !hasFilled ? 'cancelled' : this.#doubt(row, 'status', column, column);
  }

  #doubt(row: RowReader, doubt: Doubt, shownBy: Column, column: Column): SkipReason {
    const value = row.text(column);
    const key = `${doubt} ${column.index} ${doubt === 'status' && this.#doubted.size < MAX_NAMED ? value : ''}`;
    const first = `Line ${row.line} has ${quote(row.text(shownBy))} under ${quote(shownBy.name)}`;
    const doubted = this.#doubted.get(key) ?? { doubt, column, values: new Set<string>(), first };
    if (doubted.values.size < MAX_VALUES) doubted.values.add(value);
    this.#doubted.set(key, doubted);
    return 'chosen';
  }
}
