import type { Queries } from '../database';
import type { Receipt as ReceiptRow } from '../generated/sqlite/client';
import { insertRows, rowsOf, selectMatching } from '../sql';

export type { ReceiptRow };

export function receiptsFor(db: Queries, keys: readonly Pick<ReceiptRow, 'authorId' | 'key'>[]): Promise<ReceiptRow[]> {
  return selectMatching<ReceiptRow>(db, rowsOf('Receipt', ['authorId', 'key'], keys), 't.*');
}

export function saveReceipts(db: Queries, rows: readonly ReceiptRow[]): Promise<void> {
  return insertRows(db, rowsOf('Receipt', ['authorId', 'key', 'requestHash', 'answer'], rows));
}
