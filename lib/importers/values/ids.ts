import type { Column } from '../header';
import type { RowReader } from '../row-reader';
import { isMissing } from './words';

/** A long number that a spreadsheet has rounded, such as 1.23E+11. Many rows then share it, so it is no id. */
const ROUNDED = /^\d([.,]\d+)?E\+\d+$/i;

export function isId(text: string): boolean {
  return !isMissing(text) && !ROUNDED.test(text);
}

/** Platforms write 0 for no id. */
export function idIn(row: RowReader, column: Column | undefined): string | undefined {
  const id = row.text(column);
  return isId(id) && /[^0]/.test(id) ? id : undefined;
}

/** Each broker numbers its own tickets, so an id includes the account. */
export function ticketId(account: string | undefined, ticket: string | undefined): string | undefined {
  return account && ticket ? `${account}:${ticket}` : ticket;
}
