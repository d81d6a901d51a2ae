import { createReadStream, createWriteStream } from 'node:fs';
import { rename } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { DeskError } from '../../domain/errors';
import type { Engine } from '../connection/engine';
import { engineFor } from '../connection/engine-for';
import { explainingFailures } from '../connection/failures';
import { shippedMigrations } from '../connection/migrations';
import { makeScratchFolder } from '../scratch-folder';
import { UNFLUSHED, withConnection } from '../sqlite/file';
import { appliedMigrations, migrateSqlite } from '../sqlite/migrate';
import { SIGN_IN_TABLES } from './catalogue';
import { checkDestination } from './destination';

// A backup is a gzipped SQLite desk, whichever engine it came from. Gzip's checksum shows any damage, and
// the ordinary migrations bring an old backup up to date.

export interface BackupContents {
  strategies: number;
  entries: number;
  people: number;
}

async function inScratch<T>(
  parent: string,
  url: string,
  work: (staged: string, engine: Engine) => Promise<T>,
): Promise<T> {
  const engine = await engineFor(url);
  const folder = await makeScratchFolder(parent);
  try {
    return await explainingFailures(() => work(join(folder.path, 'desk.db'), engine));
  } finally {
    // Waiting here would let a late Ctrl-C report a finished restore as interrupted.
    folder.removeSync();
  }
}

function contentsOf(staged: string): BackupContents {
  const count = (table: string, where: string = 'true'): string => `(SELECT COUNT(*) FROM "${table}" WHERE ${where})`;
  const sql = `SELECT ${count('Strategy', 'NOT "removed"')} AS strategies, ${count('Entry')} AS entries, ${count('User')} AS people`;
  return withConnection(staged, (db) => db.prepare(sql).get() as BackupContents);
}

/** The file appears only once it is whole and on disk. */
export async function backUp(url: string, file: string): Promise<BackupContents> {
  await checkDestination(file);
  return inScratch(dirname(file), url, async (staged, engine) => {
    // A mistyped DATABASE_URL must not replace a good backup with an empty one.
    if (!(await engine.exists()))
      throw new DeskError('not_found', `There is no desk in ${engine.description}. Check DATABASE_URL.`);
    await engine.migrate();
    await engine.copyTo(staged);
    withConnection(staged, (db) =>
      db.exec(
        `${UNFLUSHED}; PRAGMA secure_delete = ON; ${SIGN_IN_TABLES.map((table) => `DELETE FROM "${table}";`).join('')}`,
      ),
    );
    await pipeline(
      createReadStream(staged),
      createGzip({ level: 1 }),
      createWriteStream(`${staged}.gz`, { mode: 0o600, flush: true }),
    );
    await rename(`${staged}.gz`, file);
    return contentsOf(staged);
  });
}

async function unpack(file: string, staged: string): Promise<void> {
  try {
    await pipeline(createReadStream(file), createGunzip(), createWriteStream(staged));
    withConnection(staged, (db) => {
      if (appliedMigrations(db).length === 0 || db.pragma('quick_check', { simple: true }) !== 'ok')
        throw new Error('its pages are inconsistent');
    });
  } catch (cause) {
    if (!(cause instanceof Error) || 'syscall' in cause) throw cause;
    throw new DeskError(
      'invalid',
      `${file} is damaged, cut off or not an Edgebook backup (${cause.message}). Nothing was restored.`,
    );
  }
}

/** The whole file is checked before the database is so much as opened. */
export function restore(url: string, file: string): Promise<BackupContents> {
  return inScratch(tmpdir(), url, async (staged, engine) => {
    await unpack(file, staged);
    migrateSqlite(staged, shippedMigrations('sqlite'), { copyAside: false });
    await engine.migrate();
    await engine.loadFrom(staged);
    return contentsOf(staged);
  });
}
