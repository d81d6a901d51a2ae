import Sqlite from 'better-sqlite3';
import pg from 'pg';

export const pathOf = (url: string) => url.slice('file:'.length);

/** Where a desk's sessions and counts of failed sign-ins are. */
export const signInsUrl = (url: string) => (url.startsWith('file:') ? `${url}.sign-ins` : url);

/** Runs one statement on the bare driver, behind Edgebook's back. */
export async function runSql<Row = Record<string, unknown>>(url: string, sql: string): Promise<Row[]> {
  if (url.startsWith('file:')) {
    const db = new Sqlite(pathOf(url), { fileMustExist: true, timeout: 30_000 });
    try {
      const statement = db.prepare<[], Row>(sql);
      if (statement.reader) return statement.all();
      statement.run();
      return [];
    } finally {
      db.close();
    }
  }
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(sql).finally(() => client.end())).rows;
}

/** The external id of every ledger entry, sorted, repeats included. */
export async function storedIds(url: string) {
  const rows = await runSql<{ externalId: string }>(url, 'SELECT "externalId" FROM "Entry"');
  return rows.map(({ externalId }) => externalId).sort();
}
