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

/** Rows as one JSON parameter a statement, which is over ten times faster than Prisma's `createMany`. */
interface Encoded {
  table: string;
  columns: readonly string[];
  /** Selects the rows of one parameter. */
  source: string;
  parameters: string[];
}

function encode({ table, columns, values }: Rows): Encoded {
  const parameters = [];
  for (let start = 0; start < values.length; start += ROWS_PER_STATEMENT) {
    const part = values.slice(start, start + ROWS_PER_STATEMENT);
    // PostgreSQL gets the values by name, so that it can take each one's type from the table.
    parameters.push(JSON.stringify(isSqlite() ? part : part.map((cells) => named(columns, cells))));
  }
  const source = isSqlite()
    ? `SELECT ${columns.map((name, index) => `value ->> ${index} AS "${name}"`).join(', ')} FROM jsonb_each(?)`
    : `SELECT ${quoted(columns)} FROM json_populate_recordset(NULL::"${table}", ?::json)`;
  return { table, columns, source, parameters };
}

/** A write of many rows. It is encoded when it is made, which can be long before the desk's lock is taken. */
export interface Bulk extends Omit<Encoded, 'parameters'> {
  /** As bytes, which lie outside the heap, so that the collector does not leave room for half as many again. */
  parameters: Buffer[];
  action: 'insert' | 'delete';
  /** An insert overwrites rows that have the same values in these columns. */
  key?: readonly string[];
}

function encodeToKeep(rows: Rows): Omit<Bulk, 'action'> {
  const encoded = encode(rows);
  return { ...encoded, parameters: encoded.parameters.map((json) => Buffer.from(json)) };
}

export function bulkInsert(rows: Rows, key?: readonly string[]): Bulk {
  return { ...encodeToKeep(rows), action: 'insert', key };
}

export function bulkDelete(keys: Rows): Bulk {
  return { ...encodeToKeep(keys), action: 'delete' };
}

/** Ids above `after` were handed out before the lock was taken, and must be raised `by` this much to be free. */
export interface Renumbering {
  after: number;
  by: number;
}

type Renumberings = Partial<Record<string, Renumbering>>;

function insertSql({ table, columns, source, key }: Bulk, renumberings: Renumberings): string {
  const values = columns.map((name) => {
    const { after, by } = renumberings[name] ?? { by: 0 };
    return by === 0 ? `"${name}"` : `CASE WHEN "${name}" > ${after} THEN "${name}" + ${by} ELSE "${name}" END`;
  });
  const updates = columns.filter((name) => !key?.includes(name)).map((name) => `"${name}" = excluded."${name}"`);
  // SQLite needs a WHERE to tell ON CONFLICT from a join's ON.
  const upsert = key ? `WHERE true ON CONFLICT (${quoted(key)}) DO UPDATE SET ${updates.join(', ')}` : '';
  return `INSERT INTO "${table}" (${quoted(columns)}) SELECT ${values.join(', ')} FROM (${source}) given ${upsert}`;
}

/** `renumberings` is by column. A delete names stored rows, whose ids never move. */
export async function runBulks(db: Queries, bulks: readonly Bulk[], renumberings: Renumberings = {}): Promise<void> {
  for (const bulk of bulks) {
    for (const parameter of bulk.parameters) {
      const sql =
        bulk.action === 'insert'
          ? insertSql(bulk, renumberings)
          : `DELETE FROM "${bulk.table}" WHERE (${quoted(bulk.columns)}) IN (${bulk.source})`;
      await execute(db, sql, parameter.toString());
    }
  }
}

export function insertRows(db: Queries, rows: Rows): Promise<void> {
  return runBulks(db, [bulkInsert(rows)]);
}

/** Runs an UPDATE or a DELETE on the rows that match any of the keys. */
export async function updateMatching(db: Queries, keys: Rows, sql: string, ...values: unknown[]): Promise<void> {
  const { source, parameters } = encode(keys);
  for (const parameter of parameters)
    await execute(db, `${sql} WHERE (${quoted(keys.columns)}) IN (${source})`, ...values, parameter);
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
  const { source, parameters } = encode(keys);
  for (const parameter of parameters) {
    // CROSS JOIN keeps SQLite from scanning the table and probing the keys.
    const sql = `SELECT ${columns} FROM (${source}) k CROSS JOIN "${keys.table}" t WHERE ${matches} AND ${condition}`;
    found.push(await select<Row>(db, sql, parameter));
  }
  return found.flat();
}

/** Selects one row for each key, aliased `k`. `values` are for the placeholders in `columns`. */
export async function selectForEach<Row>(
  db: Queries,
  keys: Rows,
  columns: string,
  ...values: unknown[]
): Promise<Row[]> {
  const found: Row[][] = [];
  const { source, parameters } = encode(keys);
  for (const parameter of parameters)
    found.push(await select<Row>(db, `SELECT ${columns} FROM (${source}) k`, ...values, parameter));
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

/** Like `selectMatching`, but fetches all the rows as one JSON value. That is several times faster, but exact only up to 2^53. */
export async function cellsMatching(db: Queries, keys: Rows, columns: readonly string[]): Promise<SqlValue[][]> {
  return parseCells(await selectMatching(db, keys, allCells(columns)));
}

/** For one key with many rows. PostgreSQL's planner assumes that a list of keys has 100 rows, and may then scan the table. */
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

const MANY_ROWS = 5000;

/**
 * PostgreSQL picks indexes by its statistics, and would take a minute to notice a large write by itself. SQLite shrinks
 * its log on the next write, so one that changes nothing is made here, before a trade's on the server's main thread.
 */
export async function refreshStatisticsAfter(rowsWritten: number): Promise<void> {
  if (rowsWritten < MANY_ROWS) return;
  const tidy = isSqlite()
    ? 'PRAGMA user_version = 0'
    : 'ANALYZE (SKIP_LOCKED) "Entry", "Reversal", "Change", "DayTally"';
  // The rows are already committed, so a failure here must not look like theirs.
  await database()
    .write(({ db }) => execute(db, tidy), { quiet: true })
    .catch(() => undefined);
}
