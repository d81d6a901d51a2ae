import type { Queries } from '../database';
import { insertRows, rowsOf } from '../sql';

const COLUMNS = ['strategyId', 'setting', 'from', 'to', 'reason', 'authorId', 'author', 'via', 'at'] as const;

export type SettingRow = Partial<Record<(typeof COLUMNS)[number], string | number | null>>;

export function insertSettingChanges(db: Queries, rows: readonly SettingRow[]): Promise<void> {
  return insertRows(db, rowsOf('SettingChange', COLUMNS, rows));
}
