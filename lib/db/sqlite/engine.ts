import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { DeskError } from '../../domain/errors';
import type { Engine } from '../connection/engine';
import { retryWhileLocked } from '../connection/lock';
import { shippedMigrations } from '../connection/migrations';
import { sqliteClient } from './client';
import { vacuumInto } from './file';
import { loadSqlite } from './load';
import { hasHistory, migrateSqlite } from './migrate';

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
    connect: (role) => sqliteClient(path, role),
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
