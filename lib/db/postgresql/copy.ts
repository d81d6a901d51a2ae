import Sqlite from 'better-sqlite3';
import pg from 'pg';
import { deskTables, type TableInfo } from '../backup/catalogue';
import { afterLoadingSql, BEFORE_LOADING, findDataSql, holdsData } from '../backup/restoring';
import { shippedMigrations } from '../connection/migrations';
import { quoted } from '../sql';
import { migrateSqlite } from '../sqlite/migrate';
import { inTransaction } from './connection';
import type { Target } from './target';

const BATCH = 10_000;
const { BOOL, TIMESTAMP, FLOAT8 } = pg.types.builtins;

/** Values as Prisma keeps them in SQLite. Integers stay text, which SQLite's columns turn back exactly. */
const AS_IN_SQLITE: Record<number, ((text: string) => string | number) | undefined> = {
  [BOOL]: (text) => Number(text === 't'),
  [FLOAT8]: Number,
  [TIMESTAMP]: (text) => new Date(`${text.replace(' ', 'T')}Z`).toISOString().replace('Z', '+00:00'),
};
const types = { getTypeParser: (type: number) => AS_IN_SQLITE[type] ?? String } as pg.CustomTypesConfig;

async function copyTableOut(client: pg.Client, file: Sqlite.Database, { name, columns }: TableInfo): Promise<void> {
  const insert = file.prepare(`INSERT INTO "${name}" (${quoted(columns)}) VALUES (${columns.map(() => '?').join()})`);
  await client.query(`DECLARE copied CURSOR FOR SELECT ${quoted(columns)} FROM "${name}"`);
  let rows: unknown[][];
  do {
    ({ rows } = await client.query({ text: `FETCH ${BATCH} FROM copied`, rowMode: 'array', types }));
    for (const row of rows) insert.run(row);
  } while (rows.length === BATCH);
  await client.query('CLOSE copied');
}

export async function copyToSqlite(target: Target, path: string): Promise<void> {
  migrateSqlite(path, shippedMigrations('sqlite'));
  const file = new Sqlite(path);
  try {
    file.exec(`PRAGMA journal_mode = DELETE; BEGIN; ${BEFORE_LOADING}`);
    await inTransaction(target, 'ISOLATION LEVEL REPEATABLE READ READ ONLY', async (client) => {
      for (const table of deskTables()) await copyTableOut(client, file, table);
    });
    file.exec('COMMIT');
  } finally {
    file.close();
  }
}

async function copyTableIn(client: pg.Client, file: Sqlite.Database, { name, columns }: TableInfo): Promise<void> {
  const insert = `INSERT INTO "${name}" (${quoted(columns)}) SELECT ${quoted(columns)} FROM json_populate_recordset(NULL::"${name}", $1)`;
  let batch: unknown[] = [];
  const send = (): Promise<unknown> =>
    client.query(insert, [
      JSON.stringify(batch, (_, value: unknown) => (typeof value === 'bigint' ? String(value) : value)),
    ]);
  for (const row of file
    .prepare(`SELECT ${quoted(columns)} FROM "${name}"`)
    .safeIntegers()
    .iterate()) {
    if (batch.push(row) < BATCH) continue;
    await send();
    batch = [];
  }
  await send();
  if (columns.includes('id')) {
    const sequence = (
      await client.query<{ name: string | null }>(`SELECT pg_get_serial_sequence($1, 'id') AS name`, [`"${name}"`])
    ).rows[0]?.name;
    if (sequence) await client.query(`SELECT setval($1, MAX("id")) FROM "${name}"`, [sequence]);
  }
  await client.query(`ANALYZE "${name}"`);
}

export async function loadFromSqlite(target: Target, path: string): Promise<void> {
  const tables = deskTables();
  const file = new Sqlite(path, { readonly: true });
  try {
    await inTransaction(target, 'ISOLATION LEVEL READ COMMITTED', async (client) => {
      await client.query('LOCK "Desk" IN EXCLUSIVE MODE');
      if ((await client.query(findDataSql(tables))).rowCount) throw holdsData();
      const version = (await client.query<{ version: number }>('SELECT "version" FROM "Desk"')).rows[0]?.version ?? 0;
      await client.query(BEFORE_LOADING);
      for (const table of tables) await copyTableIn(client, file, table);
      await client.query(afterLoadingSql(version));
    });
  } finally {
    file.close();
  }
}
