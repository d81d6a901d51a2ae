import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { formatCount } from '../../domain/wording/format';
import { isDeskError } from '../../domain/errors';
import { inMegabytes, MAX_UNPACKED_BYTES, MAX_ZIP_PARTS, tooLarge } from '../limits';
import { unreadable } from '../problems';
import { decode } from './text';

/** `validateEntrySizes` stops inflating as soon as a part outgrows its stated size, so those sizes can be trusted. */
function open(path: string): Promise<ZipFile> {
  return yauzl.openPromise(path, { autoClose: false, validateEntrySizes: true });
}

function damaged(error: unknown): Error {
  return isDeskError(error)
    ? error
    : unreadable('is a workbook or zip that is damaged, locked or cut short. Save it again, with no password.');
}

/** The parts of a zip. The file is open only while one is being read. */
export class Zip {
  /** How much of the latest part has been read, from 0 to 1. */
  progress = 0;

  private constructor(
    private readonly path: string,
    private readonly entries: readonly Entry[],
  ) {}

  static async open(path: string): Promise<Zip> {
    let file: ZipFile | undefined;
    try {
      file = await open(path);
      if (file.entryCount > MAX_ZIP_PARTS) throw tooLarge(`has more than ${formatCount(MAX_ZIP_PARTS)} parts`);
      const entries: Entry[] = [];
      for await (const entry of file.eachEntry()) entries.push(entry);
      if (entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > MAX_UNPACKED_BYTES)
        throw tooLarge(`unpacks to more than ${inMegabytes(MAX_UNPACKED_BYTES)}`);
      return new Zip(path, entries);
    } catch (error) {
      throw damaged(error);
    } finally {
      file?.close();
    }
  }

  get names(): string[] {
    return this.entries.map(({ fileName }) => fileName);
  }

  sizeOf(name: string): number {
    return this.#entry(name).uncompressedSize;
  }

  async *text(name: string): AsyncGenerator<string> {
    const entry = this.#entry(name);
    const file = await open(this.path);
    try {
      const bytes = await file.openReadStreamPromise(entry);
      const chunks = decode(bytes);
      let read = 0;
      bytes.on('data', ({ length }: Buffer) => (this.progress = (read += length) / entry.uncompressedSize));
      yield* chunks;
    } catch (error) {
      throw damaged(error);
    } finally {
      file.close();
    }
  }

  #entry(name: string): Entry {
    const entry = this.entries.find(({ fileName }) => fileName.toLowerCase() === name.toLowerCase());
    if (!entry) throw damaged(undefined);
    return entry;
  }
}
