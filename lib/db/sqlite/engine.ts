import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Engine } from '../connection/engine';
import { retryWhileLocked } from '../connection/lock';
import { shippedMigrations } from '../connection/migrations';
import { sqliteClient } from './client';
import { UNFLUSHED, vacuumInto } from './file';
import { loadSqlite } from './load';
import { hasHistory, migrateSqlite } from './migrate';
import { watchPresence } from './presence';
import { signInFile } from './sign-in-file';

export function sqliteEngine(url: string): Engine {
  const path = resolve(url.replace(/^file:(\/\/(?=\/))?/, ''));
  const presence = watchPresence(path, 'database file');
  return {
    dialect: 'sqlite',
    url: `file:${path}`,
    description: path,
    snapshotIsolation: 'Serializable',
    exists: async () => existsSync(path) && hasHistory(path),
    migrate: async () => {
      await retryWhileLocked(async () => migrateSqlite(path, shippedMigrations('sqlite')));
      presence.remember();
    },
    connect: (role) => sqliteClient(path, role),
    checkPresent: presence.check,
    signIns: signInFile(path),
    copyTo: async (copy) => vacuumInto(path, copy, UNFLUSHED),
    loadFrom: (source) => retryWhileLocked(async () => loadSqlite(path, source)),
  };
}
