import { DeskError } from '../../domain/errors';
import type { TableInfo } from './catalogue';

/** Tables that have rows as soon as a server has started, so they do not show that a desk is in use. */
const STARTING_TABLES = ['Desk', 'PasswordLink', 'Watched'];

/** Selects a row if the desk holds anything that a person put there. */
export function findDataSql(tables: readonly TableInfo[]): string {
  const tests = tables
    .filter(({ name }) => !STARTING_TABLES.includes(name))
    .map(({ name }) => `EXISTS (SELECT 1 FROM "${name}")`);
  return `SELECT 1 WHERE ${tests.join(' OR ')}`;
}

export function holdsData(): DeskError {
  return new DeskError(
    'conflict',
    'This database already holds a desk, so nothing was restored. Point DATABASE_URL at an empty one.',
  );
}

export const BEFORE_LOADING = STARTING_TABLES.map((name) => `DELETE FROM "${name}";`).join('');

/**
 * Raises every version past the empty desk's, so that a server already running on it reads everything again.
 * Messages that were waiting are given up: the desk that was backed up has probably sent them since.
 */
export function afterLoadingSql(emptyVersion: number): string {
  return `UPDATE "Desk" SET "version" = "version" + ${emptyVersion} + 1;
    UPDATE "Strategy" SET "version" = (SELECT "version" FROM "Desk");
    UPDATE "Delivery" SET "dueAt" = NULL, "problem" = 'The desk was restored from a backup.' WHERE "dueAt" IS NOT NULL;`;
}
