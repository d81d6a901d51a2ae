import { createReadStream, existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { constants, gunzipSync } from 'node:zlib';
import { DeskError } from '../../domain/errors';

/** Enough to hold the definitions of the tables, which come before any row. */
const BYTES_TO_READ = 64 * 1024;
const SQLITE_SIGNATURE = 'SQLite format 3\0';
const TABLES_OF_EVERY_VERSION = ['_Migration', 'Desk', 'Reversal'];

async function startsLikeBackup(file: string): Promise<boolean> {
  const packed = await buffer(createReadStream(file, { end: BYTES_TO_READ }));
  try {
    const start = gunzipSync(packed, { finishFlush: constants.Z_SYNC_FLUSH });
    return (
      start.indexOf(SQLITE_SIGNATURE) === 0 &&
      TABLES_OF_EVERY_VERSION.every((table) => start.includes(`CREATE TABLE "${table}"`))
    );
  } catch {
    return false;
  }
}

/** A backup may replace only an earlier backup, or an empty file such as `mktemp` makes. */
export async function checkDestination(file: string): Promise<void> {
  if (!existsSync(dirname(file))) throw new DeskError('invalid', `There is no folder ${dirname(file)}.`);
  const existing = statSync(file, { throwIfNoEntry: false });
  if (!existing || (existing.isFile() && (existing.size === 0 || (await startsLikeBackup(file))))) return;
  throw new DeskError('conflict', `${file} exists and is not a backup. Choose another name.`);
}
