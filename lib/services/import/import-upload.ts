import { createWriteStream } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { ImportOptions, ImportProgress, ImportReport } from '../../contracts/imports';
import { authorise, type Actor } from '../../domain/permissions';
import { inMegabytes, MAX_FILE_BYTES } from '../../importers/limits';
import { runJob } from '../jobs';

export const UPLOAD_LIMIT = { bytes: MAX_FILE_BYTES, inWords: inMegabytes(MAX_FILE_BYTES) };

export type StartImport = (onProgress?: (progress: ImportProgress) => void) => Promise<ImportReport>;

/** Takes in the whole upload first, so that one cut short imports nothing. The caller must then start the import. */
export async function receiveUpload(
  actor: Actor,
  bytes: AsyncIterable<Uint8Array>,
  options: ImportOptions,
): Promise<StartImport> {
  authorise(actor, 'writeTrades');
  const folder = await mkdtemp(join(tmpdir(), 'edgebook-upload-'));
  const path = join(folder, 'upload');
  const discard = (): Promise<void> => rm(folder, { recursive: true, force: true });
  try {
    await pipeline(bytes, createWriteStream(path));
  } catch (error) {
    await discard();
    throw error;
  }
  return (onProgress) => runJob('importFile', actor, path, options, onProgress).finally(discard);
}
