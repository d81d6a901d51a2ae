import type { Column } from '../header';
import type { RowReader } from '../row-reader';

/** As a spreadsheet writes a long number, which is then the same for many rows. */
export const ROUNDED_ID = /^\d([.,]\d+)?E\+\d+$/i;
const PLACEHOLDER = /^(0*|-+|n\/?a|nan|none|null)$/i;

/** Undefined for a missing id, and for one that a spreadsheet has rounded to 2.4E+11. */
export function idIn(row: RowReader, column: Column | undefined): string | undefined {
  const id = row.text(column);
  return PLACEHOLDER.test(id) || ROUNDED_ID.test(id) ? undefined : id;
}

/** Each broker numbers its own tickets, so an id includes the account. */
export function ticketId(account: string | undefined, ticket: string | undefined): string | undefined {
  return account && ticket ? `${account}:${ticket}` : ticket;
}

/** One id, though a file may have padded it with zeros, written it as a decimal or left out its account. */
export function isSameId(x: string, y: string): boolean {
  const [first = '', second = ''] = [x, y].map((id) => id.toUpperCase().replace(/(?<=^|:)0+(?=\d)|\.0+$/g, ''));
  return first === second || first.endsWith(`:${second}`) || second.endsWith(`:${first}`);
}
