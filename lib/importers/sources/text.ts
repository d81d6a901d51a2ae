import { createReadStream, type ReadStream } from 'node:fs';
import { DecodeStream } from 'encoding-sniffer';

export interface TextStream {
  file: ReadStream;
  chunks: AsyncIterable<string>;
}

/** A file's text, a piece at a time. The decoder honours a byte-order mark or a declared charset. */
export function streamText(path: string): TextStream {
  const file = createReadStream(path, { highWaterMark: 512 * 1024 });
  const decoder = new DecodeStream({ defaultEncoding: 'utf-8' });
  file
    .on('error', (error) => decoder.destroy(error))
    .pipe(decoder)
    .on('close', () => file.destroy());
  return { file, chunks: decoder };
}

/** Enough of the text to tell what kind of file it is and find its header. */
export async function openingText(path: string): Promise<string> {
  for await (const chunk of streamText(path).chunks) return chunk.slice(0, 100_000);
  return '';
}
