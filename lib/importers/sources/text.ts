import { createReadStream, type ReadStream } from 'node:fs';
import type { Readable } from 'node:stream';
import { DecodeStream } from 'encoding-sniffer';
import { invalid } from '../../domain/errors';
import { asking } from '../../domain/questions';
import { quote } from '../problems';

export interface TextFile {
  path: string;
  size: number;
  /** As the user gave it. */
  encoding: string | undefined;
}

interface TextStream {
  file: ReadStream;
  chunks: AsyncIterable<string>;
}

/** Those that Windows uses, which is where such files come from. */
const ENCODINGS = {
  'windows-1252': 'Western European',
  'windows-1250': 'Central European',
  'windows-1251': 'Cyrillic',
  shift_jis: 'Japanese',
  gbk: 'Simplified Chinese',
  big5: 'Traditional Chinese',
  'euc-kr': 'Korean',
  'utf-8': 'UTF-8 all the same',
};

/** Text, a piece at a time. The decoder honours a byte-order mark, then the encoding given, then a declared one. */
export function decode(bytes: Readable, encoding?: string): AsyncIterable<string> {
  const decoder = new DecodeStream({ defaultEncoding: 'utf-8', userEncoding: encoding });
  bytes
    .on('error', (error) => decoder.destroy(error))
    .pipe(decoder)
    .on('close', () => bytes.destroy());
  return decoder;
}

export function checkEncoding(encoding: string | undefined): void {
  try {
    new TextDecoder(encoding);
  } catch {
    throw invalid('encoding', `${quote(encoding ?? '')} is not an encoding. Give one such as windows-1252.`);
  }
}

async function* askingIfGarbled(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  for await (const chunk of chunks) {
    const at = chunk.indexOf('\uFFFD');
    if (at < 0) {
      yield chunk;
      continue;
    }
    const [word = ''] = /[^\s,;"<>]*\uFFFD[^\s,;"<>]*/.exec(chunk.slice(Math.max(0, at - 20), at + 20)) ?? [];
    const text = `The file is not UTF-8, so some letters cannot be read, as in ${quote(word)}. Which encoding is it in?`;
    const choices = Object.entries(ENCODINGS).map(([encoding, label], index) => ({
      label,
      answer: { encoding },
      likely: index === 0,
    }));
    throw asking([{ option: 'encoding', text, choices }]);
  }
}

export function streamText({ path, encoding }: TextFile): TextStream {
  const file = createReadStream(path, { highWaterMark: 512 * 1024 });
  const chunks = decode(file, encoding);
  return { file, chunks: encoding ? chunks : askingIfGarbled(chunks) };
}

/** Enough of the text to tell what kind of file it is and find its header. */
export async function openingText({ path, encoding }: TextFile): Promise<string> {
  for await (const chunk of decode(createReadStream(path, { highWaterMark: 128 * 1024 }), encoding))
    return chunk.slice(0, 100_000);
  return '';
}
