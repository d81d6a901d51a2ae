import { createWriteStream } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { makeScratchFolder, removeAbandonedFolders } from '../../db/scratch-folder';

export interface Upload {
  path: string;
  discard: () => Promise<void>;
}

/** Takes in the whole upload before anything reads it, so that one cut short has no effect. */
export async function receive(bytes: AsyncIterable<Uint8Array>): Promise<Upload> {
  const folder = await makeScratchFolder(tmpdir());
  const upload = { path: join(folder.path, 'upload'), discard: folder.remove };
  try {
    await pipeline(bytes, createWriteStream(upload.path));
  } catch (error) {
    await upload.discard();
    throw error;
  }
  return upload;
}

export async function withUpload<T>(bytes: AsyncIterable<Uint8Array>, read: (path: string) => Promise<T>): Promise<T> {
  const { path, discard } = await receive(bytes);
  return read(path).finally(discard);
}

export function discardAbandonedUploads(): Promise<void> {
  return removeAbandonedFolders(tmpdir());
}
