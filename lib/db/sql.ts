import { database, type Queries } from './database';

/** A 64-bit value travels through JSON as a string, which both engines turn back exactly. */
export type SqlValue = string | number | boolean | null;

const ROWS_PER_STATEMENT = 5000;

function isSqlite(): boolean {
  return database().dialect === 'sqlite';
}

function withPlaceholders(sql: string): string {
  let position = 0;
  return isSqlite() ? sql : sql.replaceAll('?', () => `$${++position}`);
}

export function select<Row>(db: Queries, sql: string, ...values: unknown[]): Promise<Row[]> {
  return db.$queryRawUnsafe<Row[]>(withPlaceholders(sql), ...values);
}

function execute(db: Queries, sql: string, ...values: unknown[]): Promise<number> {
  return db.$executeRawUnsafe(withPlaceholders(sql), ...values);
}

export function quoted(names: readonly string[], alias?: string): string {
  return names.map((name) => (alias ? `${alias}."${name}"` : `"${name}"`)).join(', ');
}

/** Rows of values for some of a table's columns. */
interface Rows {
  table: string;
  columns: readonly string[];
  values: readonly (readonly SqlValue[])[];
}

export function rowsOf<Column extends string>(
  table: string,
  columns: readonly Column[],
  objects: readonly Partial<Record<Column, SqlValue | bigint>>[],
): Rows {
  const toSqlValue = (value: SqlValue | bigint = null): SqlValue => (typeof value === 'bigint' ? String(value) : value);
  return { table, columns, values: objects.map((object) => columns.map((name) => toSqlValue(object[name]))) };
}

function named(columns: readonly string[], cells: readonly SqlValue[]): Record<string, SqlValue | undefined> {
  const row: Record<string, SqlValue | undefined> = {};
  for (const [index, name] of columns.entries()) if (cells[index] !== null) row[name] = cells[index];
  return row;
}

/** Sends rows as one JSON parameter a statement, which is over ten times faster than Prisma's `createMany`. */
function* inStatements({ table, columns, values }: Rows): Generator<{ source: string; json: string }> {
  for (let start = 0; start < values.length; start += ROWS_PER_STATEMENT) {
    const part = values.slice(start, start + ROWS_PER_STATEMENT);
    if (isSqlite()) {
      const cells = columns.map((name, index) => `value ->> ${index} AS "${name}"`);
      yield { source: `SELECT ${cells.join(', ')} FROM jsonb_each(?)`, json: JSON.stringify(part) };
    } else {
      // Named cells let PostgreSQL take each one's type from the table.
      const source = `SELECT ${quoted(columns)} FROM json_populate_recordset(NULL::"${table}", ?::json)`;
      yield { source, json: JSON.stringify(part.map((cells) => named(columns, cells))) };
    }
  }
}

/** With a key, rows that already exist are overwritten. */
export async function insertRows(db: Queries, rows: Rows, key?: readonly string[]): Promise<void> {
  const updates = rows.columns.filter((name) => !key?.includes(name)).map((name) => `"${name}" = excluded."${name}"`);
  // SQLite needs a WHERE to tell ON CONFLICT from a join's ON.
  const upsert = key ? `WHERE true ON CONFLICT (${quoted(key)}) DO UPDATE SET ${updates.join(', ')}` : '';
  for (const { source, json } of inStatements(rows)) {
    await execute(db, `INSERT INTO "${rows.table}" (${quoted(rows.columns)}) ${source} ${upsert}`, json);
  }
}

/** Runs an UPDATE or a DELETE on the rows that match any of the keys. */
export async function changeMatching(db: Queries, keys: Rows, sql: string, ...values: unknown[]): Promise<void> {
  for (const { source, json } of inStatements(keys)) {
    await execute(db, `${sql} WHERE (${quoted(keys.columns)}) IN (${source})`, ...values, json);
  }
}

export function deleteMatching(db: Queries, keys: Rows): Promise<void> {
  return changeMatching(db, keys, `DELETE FROM "${keys.table}"`);
}

/** Selects from the rows, aliased `t`, that match any of the keys. */
export async function selectMatching<Row>(
  db: Queries,
  keys: Rows,
  columns: string,
  condition: string = 'true',
): Promise<Row[]> {
  const matches = keys.columns.map((name) => `t."${name}" = k."${name}"`).join(' AND ');
  const found: Row[][] = [];
  for (const { source, json } of inStatements(keys)) {
    // CROSS JOIN keeps SQLite from scanning the table and probing the keys.
    const sql = `SELECT ${columns} FROM (${source}) k CROSS JOIN "${keys.table}" t WHERE ${matches} AND ${condition}`;
    found.push(await select<Row>(db, sql, json));
  }
  return found.flat();
}

export function jsonArray(expressions: string): string {
  return `${isSqlite() ? 'json_array' : 'json_build_array'}(${expressions})`;
}

function allCells(columns: readonly string[]): string {
  return `CAST(${isSqlite() ? 'json_group_array' : 'json_agg'}(${jsonArray(quoted(columns, 't'))}) AS TEXT) AS "rows"`;
}

function parseCells(parts: readonly { rows: string | null }[]): SqlValue[][] {
  return parts.flatMap(({ rows }) => JSON.parse(rows ?? '[]') as SqlValue[][]);
}

/** The same as cells, fetched as one JSON value: several times faster than rows, but exact only up to 2^53. */
export async function cellsMatching(db: Queries, keys: Rows, columns: readonly string[]): Promise<SqlValue[][]> {
  return parseCells(await selectMatching(db, keys, allCells(columns)));
}

/** For one key with many rows. PostgreSQL takes any list of keys for a hundred, and would scan the table. */
export async function cellsWhere(
  db: Queries,
  table: string,
  key: Record<string, SqlValue>,
  columns: readonly string[],
): Promise<SqlValue[][]> {
  const tests = Object.keys(key).map((name) => `t."${name}" = ?`);
  const sql = `SELECT ${allCells(columns)} FROM "${table}" t WHERE ${tests.join(' AND ')}`;
  return parseCells(await select(db, sql, ...Object.values(key)));
}

/** PostgreSQL picks indexes by its statistics, which nothing else updates during a long transaction. */
export async function refreshStatistics(db: Queries, tables: readonly string[]): Promise<void> {
  if (!isSqlite()) await execute(db, `ANALYZE (SKIP_LOCKED) ${quoted(tables)}`);
}
