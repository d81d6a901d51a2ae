import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import { DeskError } from '../../domain/errors';
import type { Engine } from '../engine';
import { PrismaClient } from '../generated/sqlite/client';
import { retryWhileLocked } from '../lock';
import { shippedMigrations } from '../migrations';
import { DURABLE, vacuumInto } from './file';
import { loadSqlite } from './load';
import { hasHistory, migrateSqlite } from './migrate';

class DurableAdapter extends PrismaBetterSqlite3 {
  override async connect(): ReturnType<PrismaBetterSqlite3['connect']> {
    const connection = await super.connect();
    await connection.executeScript(DURABLE);
    // The driver waits for a lock on the calling thread, stalling every request. Fail at once and retry later.
    await connection.executeScript('PRAGMA busy_timeout = 0');
    // An import adds to the indexes at a thousand places at once, and each page pushed out is written twice.
    await connection.executeScript('PRAGMA cache_size = -65536');
    // Or the log would stay for good at the size of the largest import.
    await connection.executeScript('PRAGMA journal_size_limit = 67108864');
    return connection;
  }
}

export function sqliteEngine(url: string): Engine {
  const path = resolve(url.replace(/^file:(\/\/(?=\/))?/, ''));
  const fileId = (): number | undefined => statSync(path, { throwIfNoEntry: false })?.ino;
  let openedId: number | undefined;
  return {
    dialect: 'sqlite',
    url: `file:${path}`,
    description: path,
    snapshotIsolation: 'Serializable',
    exists: async () => fileId() !== undefined && hasHistory(path),
    migrate: async () => {
      await retryWhileLocked(async () => migrateSqlite(path, shippedMigrations('sqlite')));
      openedId = fileId();
    },
    connect: (role) => {
      const config = { url: path, fileMustExist: true };
      const adapter =
        role === 'writer' ? new DurableAdapter(config) : new PrismaBetterSqlite3({ ...config, readonly: true });
      return new PrismaClient({ adapter });
    },
    // SQLite would go on acknowledging writes to a file that has been deleted.
    checkPresent: () => {
      if (fileId() === openedId) return;
      const message = 'The database file has been moved, deleted or replaced. Put it back, or restart Edgebook.';
      throw new DeskError('unavailable', message, { retryAfterSeconds: 5 });
    },
    copyTo: async (copy) => vacuumInto(path, copy),
    loadFrom: (source) => retryWhileLocked(async () => loadSqlite(path, source)),
  };
}
