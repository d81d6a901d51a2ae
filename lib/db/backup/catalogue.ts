import { shippedMigrations } from '../connection/migrations';
import { withConnection } from '../sqlite/file';

export interface TableInfo {
  name: string;
  columns: string[];
}

/** Left out of backups: with these, whoever read one could pass for a signed-in browser. */
export const SIGN_IN_TABLES = ['Session', 'SessionSecret', 'SignInAttempts', 'Verification'];

/** Every table of a backup, parents first. It is read from the migrations, so a new table cannot be forgotten. */
export function deskTables(): TableInfo[] {
  return withConnection(':memory:', (db) => {
    for (const { sql } of shippedMigrations('sqlite')) db.exec(sql);
    const list = (sql: string, ...values: string[]): string[] =>
      db
        .prepare<string[], string>(sql)
        .pluck()
        .all(...values);
    const ordered = new Set<string>();
    const add = (table: string): void => {
      for (const parent of list('SELECT "table" FROM pragma_foreign_key_list(?)', table))
        if (parent !== table) add(parent);
      ordered.add(table);
    };
    list(`SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'`).forEach(add);
    return [...ordered]
      .filter((name) => !SIGN_IN_TABLES.includes(name))
      .map((name) => ({ name, columns: list('SELECT name FROM pragma_table_info(?)', name) }));
  });
}
