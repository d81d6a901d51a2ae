import { createReadStream, type ReadStream } from 'node:fs';
import type { Readable } from 'node:stream';
import { DecodeStream } from 'encoding-sniffer';

interface TextStream {
  file: ReadStream;
  chunks: AsyncIterable<string>;
}

/** Text, a piece at a time. The decoder honours a byte-order mark or a declared charset. */
export function decode(bytes: Readable): AsyncIterable<string> {
  const decoder = new DecodeStream({ defaultEncoding: 'utf-8' });
  bytes
    .on('error', (error) => decoder.destroy(error))
    .pipe(decoder)
    .on('close', () => bytes.destroy());
  return decoder;
}

export function streamText(path: string): TextStream {
  const file = createReadStream(path, { highWaterMark: 512 * 1024 });
  return { file, chunks: decode(file) };
}

/** Enough of the text to tell what kind of file it is and find its header. */
export async function openingText(path: string): Promise<string> {
  for await (const chunk of streamText(path).chunks) return chunk.slice(0, 100_000);
  return '';
}
