import Sqlite from 'better-sqlite3';
import pg from 'pg';

/** One connection on the bare driver of either engine. Rows come back as arrays. */
export async function bareConnection(databaseUrl: string) {
  if (databaseUrl.startsWith('file:')) {
    const sqlite = new Sqlite(databaseUrl.slice('file:'.length));
    sqlite.exec('PRAGMA temp_store = MEMORY; PRAGMA synchronous = FULL; PRAGMA cache_size = -65536');
    return {
      sqlite,
      run: async (sql: string) => void sqlite.exec(sql),
      rows: async (sql: string) => sqlite.prepare(sql).raw().all() as unknown[][],
      close: async () => void sqlite.close(),
    };
  }
  const postgresql = new pg.Client(databaseUrl);
  await postgresql.connect();
  await postgresql.query("SET temp_buffers = '512MB'; SET work_mem = '256MB'");
  return {
    postgresql,
    run: async (sql: string) => void (await postgresql.query(sql)),
    rows: async (sql: string) => (await postgresql.query({ text: sql, rowMode: 'array' })).rows as unknown[][],
    close: () => postgresql.end(),
  };
}
