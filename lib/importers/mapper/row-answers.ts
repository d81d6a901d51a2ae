import { invalid } from '../../domain/errors';
import type { RowKinds } from '../../domain/import';
import { nameKey } from '../../domain/ledger/strategy';
import type { Question } from '../../domain/questions';
import { formatCount } from '../../domain/wording/format';
import type { Column } from '../header';
import { quote } from '../problems';
import type { RowReader } from '../row-reader';
import { columnNamed } from './mapping';

type RowKind = RowKinds[string];

/** Under the P&L's heading, this value stands for every row that made nothing before fees. */
export const NOTHING = '0';

/** The rows that have one value in one column. */
export interface RowGroup {
  column: Column;
  value: string;
  /** More values, for rows of the same kind. */
  others?: readonly string[];
  count: number;
  firstLine: number;
}

/** `why` follows "Such rows", and `likely` is what they probably are. */
export function askAboutRows(
  { column, value, others = [], count, firstLine }: RowGroup,
  why: string,
  likely?: RowKind,
): Question {
  const has = `${value === '' ? 'nothing' : quote(value)}${others.length > 0 ? ' or the like' : ''} under ${quote(column.name)}`;
  const which =
    count > 1
      ? `${formatCount(count)} rows have ${has}, starting on line ${firstLine}`
      : `Line ${firstLine} has ${has}`;
  const all = (kind: RowKind): RowKinds =>
    Object.fromEntries([value, ...others].map((each) => [`${column.name}:${each}`, kind]));
  return {
    option: 'rows',
    text: `${which}. Such rows ${why}. Are they closed trades?`,
    choices: [
      { label: 'No: skip them', answer: { rows: all('skip') }, likely: likely === 'skip' },
      { label: 'Yes: import them', answer: { rows: all('trade') }, likely: likely === 'trade' },
    ],
  };
}

/** What the user has said of the rows that have some value in some column. */
export class RowAnswers {
  readonly #byColumn = new Map<Column, Map<string, RowKind>>();
  readonly ofNothingMade: RowKind | undefined;

  constructor(columns: readonly Column[], amounts: Column | undefined, answers: RowKinds) {
    for (const [key, kind] of Object.entries(answers)) {
      // A heading or a value may hold a colon too.
      const colons = [...key.matchAll(/:/g)].map(({ index }) => index);
      const at = colons.findLast((colon) => columns.some(({ name }) => name === key.slice(0, colon))) ?? colons[0] ?? 0;
      const column = at > 0 ? columnNamed(columns, key.slice(0, at)) : undefined;
      if (!column) throw invalid('rows', `${quote(key)} does not start with a column's heading and a colon.`);
      const value = nameKey(key.slice(at + 1));
      if (column === amounts && value === NOTHING) this.ofNothingMade = kind;
      else this.#byColumn.set(column, (this.#byColumn.get(column) ?? new Map<string, RowKind>()).set(value, kind));
    }
  }

  about(column: Column, value: string): RowKind | undefined {
    return this.#byColumn.get(column)?.get(nameKey(value));
  }

  /** Skipping wins where two answers cover a row. */
  of(row: RowReader): RowKind | undefined {
    let found: RowKind | undefined;
    for (const [column, kinds] of this.#byColumn)
      if ((found = kinds.get(nameKey(row.text(column))) ?? found) === 'skip') break;
    return found;
  }
}
