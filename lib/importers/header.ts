import { textOf, type Row } from './table';

const MAX_TITLE_ROWS = 50;

export interface Column {
  index: number;
  /** As written, for messages. */
  name: string;
}

/**
 * The form in which names are compared: without case, accents, spaces or punctuation, so `Net P&L` is `netpl`. The
 * signs % and # are kept.
 */
export function spelling(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}%#]/gu, '');
}

function oneLine(text: string): string {
  return text.replace(/\p{Cc}+/gu, ' ').trim();
}

export class Header {
  readonly columns: Column[];
  readonly spellings: string[];

  constructor(readonly row: Row) {
    this.columns = row.cells.map((cell, index) => ({ index, name: oneLine(textOf(cell)) }));
    this.spellings = this.columns.map(({ name }) => spelling(name));
  }

  /** Every column with one of these names, in the order of the names. A pattern is tested against `spelling(name)`. */
  all(...names: readonly (string | RegExp)[]): Column[] {
    return names.flatMap((name) => {
      const wanted = typeof name === 'string' ? spelling(name) : name;
      const matches = (own: string): boolean => (typeof wanted === 'string' ? own === wanted : wanted.test(own));
      return this.columns.filter(({ index }) => matches(this.spellings[index] ?? ''));
    });
  }

  find(...names: readonly (string | RegExp)[]): Column | undefined {
    return this.all(...names)[0];
  }

  has(...names: readonly string[]): boolean {
    return names.every((name) => this.find(name));
  }

  /** True where pasted or joined files repeat the header. */
  isRepeatedBy({ cells }: Row): boolean {
    return this.columns.every(({ index, name }) => oneLine(textOf(cells[index])) === name);
  }
}

/** Titles may stand above a header, so any of the opening rows could be it. */
export function possibleHeaders(head: readonly Row[]): Header[] {
  return head.slice(0, MAX_TITLE_ROWS).map((row) => new Header(row));
}

/** The first of the opening rows that passes a test for a header. The test is also given the row below it. */
export function headerIn(
  head: readonly Row[],
  isWanted: (header: Header, next: Row | undefined) => unknown,
): Header | undefined {
  return possibleHeaders(head).find((header, index) => isWanted(header, head[index + 1]));
}
