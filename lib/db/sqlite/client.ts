import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import type { ConnectionRole } from '../connection/engine';
import { PrismaClient } from '../generated/sqlite/client';
import { DURABLE, type Connection } from './file';
import { Statements } from './statements';

const WRITER_SETTINGS = [
  DURABLE,
  // The driver waits for a lock on the calling thread, stalling every request. Fail at once and retry later.
  'PRAGMA busy_timeout = 0',
  // A 64 MB cache. An import changes index pages all over the file, and any that leave the cache are written twice.
  'PRAGMA cache_size = -65536',
  // A statement of many rows copies each page that it changes, so that it can be undone. Keep the copies in memory.
  'PRAGMA temp_store = MEMORY',
  // Shrinks the write-ahead log back to 64 MB. It would otherwise stay as large as the largest import.
  'PRAGMA journal_size_limit = 67108864',
].join(';');

/**
 * A Prisma client whose plain SQL goes straight to its one connection, and so into its open transaction.
 * Prisma would prepare each statement afresh, and take several times as long over it as SQLite does.
 */
export function sqliteClient(path: string, role: ConnectionRole): PrismaClient {
  let statements: Statements | undefined;

  class Adapter extends PrismaBetterSqlite3 {
    override async connect(): ReturnType<PrismaBetterSqlite3['connect']> {
      const adapter = await super.connect();
      if (role === 'writer') await adapter.executeScript(WRITER_SETTINGS);
      // `client` is not part of the adapter's public interface, which is why the adapter's version is pinned.
      statements = new Statements((adapter as unknown as { client: Connection }).client);
      return adapter;
    }
  }
  const adapter = new Adapter({ url: path, fileMustExist: true, readonly: role === 'reader' });
  const client = new PrismaClient({ adapter });

  async function run<T>(work: (connected: Statements) => T): Promise<T> {
    // Outside a transaction, a statement would commit by itself, without having taken the lock.
    if (role === 'writer' && !statements?.connection.inTransaction) throw new Error('The transaction has ended');
    if (!statements?.connection.open) await client.$connect();
    return work(statements as Statements);
  }

  return client.$extends({
    client: {
      $queryRawUnsafe: (sql: string, ...values: unknown[]) => run((connected) => connected.select(sql, values)),
      $executeRawUnsafe: (sql: string, ...values: unknown[]) => run((connected) => connected.execute(sql, values)),
    },
  }) as unknown as PrismaClient;
}
