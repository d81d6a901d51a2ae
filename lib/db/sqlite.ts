import { closeSync, existsSync, mkdirSync, openSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import Sqlite from 'better-sqlite3';
import type { Engine } from './engine';
import { PrismaClient } from './generated/sqlite/client';
import { retryWhileLocked } from './lock';
import { CREATE_HISTORY, pendingMigrations, shippedMigrations, type Migration } from './migrations';

// In WAL mode the driver's default can lose the last commits in a power cut.
const DURABLE = 'PRAGMA synchronous = FULL';

class DurableAdapter extends PrismaBetterSqlite3 {
  override async connect(): ReturnType<PrismaBetterSqlite3['connect']> {
    const connection = await super.connect();
    await connection.executeScript(DURABLE);
    // The driver waits for a lock on the calling thread, stalling every request. Fail at once and retry later.
    await connection.executeScript('PRAGMA busy_timeout = 0');
    return connection;
  }
}

export function sqliteEngine(url: string): Engine {
  const path = resolve(url.replace(/^file:(\/\/(?=\/))?/, ''));
  return {
    dialect: 'sqlite',
    url: `file:${path}`,
    description: path,
    snapshotIsolation: 'Serializable',
    migrate: () => retryWhileLocked(async () => migrateSqlite(path, shippedMigrations('sqlite'))),
    connect: (role) => {
      const config = { url: path, fileMustExist: true };
      const adapter =
        role === 'writer' ? new DurableAdapter(config) : new PrismaBetterSqlite3({ ...config, readonly: true });
      return new PrismaClient({ adapter });
    },
  };
}

export function migrateSqlite(path: string, shipped: readonly Migration[]): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  if (!existsSync(path)) createPrivateFile(path);
  const db = new Sqlite(path);
  try {
    db.pragma('journal_mode = WAL');
    db.exec(DURABLE);
    db.exec(CREATE_HISTORY);
    const applied = (): string[] => db.prepare<[], string>('SELECT "name" FROM "_Migration"').pluck().all();
    if (pendingMigrations(shipped, applied()).length === 0) return;
    // Prisma alters a table by copying and dropping it, and this cannot be switched inside a transaction.
    db.pragma('foreign_keys = OFF');
    db.transaction(() => {
      // Asked again under the lock: another process may have just migrated.
      for (const { name, sql } of pendingMigrations(shipped, applied())) {
        db.exec(sql);
        db.prepare('INSERT INTO "_Migration" ("name") VALUES (?)').run(name);
      }
    }).immediate();
  } finally {
    db.close();
  }
}

function createPrivateFile(path: string): void {
  closeSync(openSync(path, 'a', 0o600));
}
