import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import type { ConnectionRole } from '../connection/engine';
import { PrismaClient } from '../generated/sqlite/client';
import { DURABLE, type Connection } from './file';
import { Statements } from './statements';

const WRITER_SETTINGS = [
  DURABLE,
  // The driver waits for a lock on the calling thread, stalling every request. Fail at once and retry later.
  'PRAGMA busy_timeout = 0',
  // An import adds to the indexes at a thousand places at once, and each page pushed out is written twice.
  'PRAGMA cache_size = -65536',
  // A statement of many rows keeps a copy of each page that it changes, by default in a file.
  'PRAGMA temp_store = MEMORY',
  // Or the log would stay for good at the size of the largest import.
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
      // Not in the adapter's types, which is why its version is pinned.
      statements = new Statements((adapter as unknown as { client: Connection }).client);
      return adapter;
    }
  }
  const adapter = new Adapter({ url: path, fileMustExist: true, readonly: role === 'reader' });
  const client = new PrismaClient({ adapter });

  async function run<T>(work: (connected: Statements) => T): Promise<T> {
    // Otherwise it would commit by itself, without the desk's lock.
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
