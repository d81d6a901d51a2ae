import type { Queries } from '../database';
import { insertRows, rowsOf } from '../sql';

const COLUMNS = ['strategyId', 'from', 'to', 'reason', 'figures', 'authorId', 'author', 'via', 'at'] as const;

export type StatusDecisionRow = Record<(typeof COLUMNS)[number], string | number | null>;

export function insertDecisions(db: Queries, rows: readonly StatusDecisionRow[]): Promise<void> {
  return insertRows(db, rowsOf('Decision', COLUMNS, rows));
}
