import type { OutcomeWords } from '../../domain/import';
import { absolute, toDecimal, type Money } from '../../domain/money/money';
import { nameKey } from '../../domain/ledger/strategy';
import { outcomeOfPnl, type Outcome } from '../../domain/ledger/trade';
import type { Question } from '../../domain/questions';
import type { Column } from '../header';
import { quote } from '../problems';
import type { RowReader } from '../row-reader';
import { outcomeOfWord } from '../values/words';
import { likelyOutcome } from './suggest-outcome';

const MAX_WORDS = 50;

/** Reads an outcome column, and notices when the amounts have no sign, so that only the outcome shows a loss. */
export class OutcomeColumn {
  readonly #answers: Map<string, Outcome>;
  readonly #words = new Map<string, { word: string; meaning: Outcome | null }>();
  #sawNegative = false;
  #doubtsAmounts = false;
  #lacksResults = false;
  #changedSign = false;

  constructor(
    private readonly column: Column,
    answers: OutcomeWords,
  ) {
    this.#answers = new Map(Object.entries(answers).map(([word, outcome]) => [nameKey(word), outcome]));
  }

  /** The row's outcome, and its amount with the sign that the user's answers give it. */
  read(row: RowReader, written: Money | undefined): { amount: Money | undefined; outcome: Outcome | undefined } {
    if (written !== undefined && written < 0n) this.#sawNegative = true;
    const word = row.text(this.column);
    if (word === '') return { amount: written, outcome: undefined };
    const answer = this.#answers.size > 0 ? this.#answers.get(nameKey(word)) : undefined;
    const outcome = answer ?? outcomeOfWord(word);
    if (this.#words.size < MAX_WORDS) this.#words.set(nameKey(word), { word, meaning: outcome ?? null });

    if (written === undefined) {
      this.#lacksResults ||= !outcome && this.#answers.size === 0;
      return { amount: undefined, outcome: outcome ?? row.refuse(this.column, 'is not win, loss or scratch') };
    }
    this.#doubtsAmounts ||= written > 0n && !answer && (outcome === undefined || outcome === 'loss');
    this.#changedSign ||= written > 0n && answer === 'loss';
    return { amount: answer === 'loss' ? -absolute(written) : written, outcome };
  }

  /**
   * Refuses an outcome that contradicts the P&L. A scratch may have any amount, since we do not know how small a result
   * the file's author counts as one.
   */
  checkAgrees(row: RowReader, outcome: Outcome | undefined, ...amounts: readonly Money[]): void {
    if (!outcome || outcome === 'scratch' || amounts.some((amount) => outcomeOfPnl(amount, 0n) === outcome)) return;
    row.refuse(this.column, `contradicts a P&L of ${toDecimal(amounts[0] ?? 0n)}. Correct one of them`);
  }

  /** The column's words, each with what it is known to mean. */
  get words(): { word: string; meaning: Outcome | null }[] {
    return [...this.#words.values()];
  }

  /** Asked after the last row. */
  questions(): Question[] {
    const unsigned = this.#doubtsAmounts && !this.#sawNegative;
    const { words } = this;
    const unknown = words.filter(({ meaning }) => meaning === null);
    // A single unknown word among known ones is reported as a bad row. The user is not asked what it means.
    if (!unsigned && !(this.#lacksResults && (unknown.length > 1 || unknown.length === words.length))) return [];
    const why = unsigned
      ? 'No amount in the file is negative, so its losses may be written without a sign.'
      : 'The words of the outcome column are not win, loss and scratch.';
    const meanings = words.map(({ word, meaning }) => [word, meaning ?? likelyOutcome(word) ?? 'win'] as const);
    const likely = unknown.every(({ word }) => likelyOutcome(word));
    const label = meanings.map(([word, meaning]) => `${quote(word)} is a ${meaning}`).join(', ');
    return [
      {
        option: 'outcomes',
        text: `${why} Which values of ${quote(this.column.name)} are wins, and which are losses?`,
        choices: [
          {
            label: likely ? label : `For example, ${label}`,
            answer: { outcomes: Object.fromEntries(meanings) },
            likely,
          },
        ],
      },
    ];
  }

  remarks(): string[] {
    const remark = `The file has negative amounts, yet some positive ones were made losses by "${this.column.name}".`;
    return this.#changedSign && this.#sawNegative ? [remark] : [];
  }
}
