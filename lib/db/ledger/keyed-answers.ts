import type { Queries } from '../database';
import type { Receipt as KeyedAnswer } from '../generated/sqlite/client';
import { insertRows, rowsOf, selectMatching } from '../sql';

export type { KeyedAnswer };

export function answersFor(
  db: Queries,
  keys: readonly Pick<KeyedAnswer, 'authorId' | 'key'>[],
): Promise<KeyedAnswer[]> {
  return selectMatching<KeyedAnswer>(db, rowsOf('Receipt', ['authorId', 'key'], keys), 't.*');
}

export function saveAnswers(db: Queries, rows: readonly KeyedAnswer[]): Promise<void> {
  return insertRows(db, rowsOf('Receipt', ['authorId', 'key', 'requestHash', 'answer'], rows));
}
