import type { Column } from '../../importers/header';
import type { RowReader } from '../../importers/row-reader';
import { isMissing } from '../../importers/values/words';

/** As a spreadsheet writes a long number, which is then the same for many rows. */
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

/** One id, though a file may have padded it with zeros, written it as a decimal or left out its account. */
export function isSameId(x: string, y: string): boolean {
  const [first = '', second = ''] = [x, y].map((id) => id.toUpperCase().replace(/(?<=^|:)0+(?=\d)|\.0+$/g, ''));
  return first === second || first.endsWith(`:${second}`) || second.endsWith(`:${first}`);
}
