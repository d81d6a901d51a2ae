import { createWriteStream } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';

export interface Upload {
  path: string;
  discard: () => Promise<void>;
}

/** Takes in the whole upload before anything reads it, so that one cut short has no effect. */
export async function receive(bytes: AsyncIterable<Uint8Array>): Promise<Upload> {
  const folder = await mkdtemp(join(tmpdir(), 'edgebook-upload-'));
  const upload = { path: join(folder, 'upload'), discard: () => rm(folder, { recursive: true, force: true }) };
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
