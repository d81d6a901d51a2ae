import { CREATE_HISTORY, pendingMigrations, type Migration } from '../connection/migrations';
import { createPrivateFile, DURABLE, vacuumInto, withConnection, type Connection } from './file';

export function appliedMigrations(db: Connection): string[] {
  return db.prepare<[], string>('SELECT "name" FROM "_Migration"').pluck().all();
}

export function hasHistory(path: string): boolean {
  return (
    withConnection(path, (db) => db.prepare(`SELECT 1 FROM sqlite_schema WHERE name = '_Migration'`).get()) !==
    undefined
  );
}

export function migrateSqlite(path: string, shipped: readonly Migration[], { copyAside = true } = {}): void {
  createPrivateFile(path);
  withConnection(path, (db) => {
    db.pragma('journal_mode = WAL');
    db.exec(DURABLE);
    db.exec(CREATE_HISTORY);
    if (pendingMigrations(shipped, appliedMigrations(db)).length === 0) return;
    // Prisma alters a table by copying and dropping it, which foreign keys would forbid.
    // They cannot be switched off inside a transaction.
    db.pragma('foreign_keys = OFF');
    db.transaction(() => {
      // Asked again under the lock: another process may have just migrated.
      const pending = pendingMigrations(shipped, appliedMigrations(db));
      if (copyAside && pending[0] && pending.length < shipped.length) {
        vacuumInto(path, `${path}.before-${pending[0].name}-${new Date().toISOString().replace(/\D/g, '')}`);
      }
      for (const { name, sql } of pending) {
        db.exec(sql);
        db.prepare('INSERT INTO "_Migration" ("name") VALUES (?)').run(name);
      }
    }).immediate();
  });
}
