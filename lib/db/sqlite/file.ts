import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';

export type Connection = Sqlite.Database;

// In WAL mode the driver's default can lose the last commits in a power cut.
export const DURABLE = 'PRAGMA synchronous = FULL';

export function withConnection<T>(path: string, work: (db: Connection) => T, options?: Sqlite.Options): T {
  const db = new Sqlite(path, options);
  try {
    return work(db);
  } finally {
    db.close();
  }
}

/** Readable by its owner alone. An existing file is not touched: closing it would drop this process's locks on it. */
export function createPrivateFile(path: string): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  if (!existsSync(path)) writeFileSync(path, '', { flag: 'a', mode: 0o600 });
}

/** For a file that is about to be thrown away. Flushing it would make the desk's own commits wait for the disk. */
export const UNFLUSHED = 'PRAGMA synchronous = OFF';

/** A consistent copy, taken without holding up writers. */
export function vacuumInto(path: string, copy: string, flushing: string = DURABLE): void {
  createPrivateFile(copy);
  withConnection(path, (db) => db.exec(flushing).prepare('VACUUM INTO ?').run(copy), { readonly: true });
}
