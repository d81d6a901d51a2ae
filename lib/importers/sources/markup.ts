import { Parser } from 'htmlparser2';
import { MAX_HELD_BYTES, MAX_NESTING } from '../limits';
import { unreadable } from '../problems';
import { headOf, type Row, type Table } from '../table';
import { streamText, type TextFile } from './text';

export type Attributes = Record<string, string | undefined>;

export interface Listener {
  open?(name: string, attributes: Attributes, line: number): void;
  text?(text: string): void;
  close?(name: string): void;
}

/** Listens to one pass over a document, and hands on what it finds. */
export type Collector<Item> = (emit: (item: Item) => void) => Listener;

/**
 * Streams a document through a collector. Only the standard character entities are decoded: one that the document
 * declares is never expanded or fetched.
 */
export async function* collect<Item>(
  chunks: AsyncIterable<string>,
  language: 'html' | 'xml',
  collector: Collector<Item>,
): AsyncGenerator<Item[]> {
  const items: Item[] = [];
  const listener = collector((item) => items.push(item));
  const opened: string[] = [];
  let line = 1;
  let sinceTag = 0;
  const parser = new Parser(
    {
      onopentag(tag, attributes): void {
        // Some writers put a namespace prefix on every element.
        const name = tag.slice(tag.indexOf(':') + 1);
        if (opened.push(name) > MAX_NESTING) throw unreadable(`is nested over ${MAX_NESTING} deep. Export it again.`);
        sinceTag = 0;
        listener.open?.(name, attributes, line);
      },
      ontext: (text) => listener.text?.(text),
      onclosetag(): void {
        const name = opened.pop() ?? '';
        listener.close?.(name);
      },
    },
    { xmlMode: language === 'xml' },
  );

  for await (const chunk of chunks) {
    if ((sinceTag += chunk.length) > MAX_HELD_BYTES) throw unreadable('holds text that never ends. Export it again.');
    for (const piece of chunk.split(/(?<=\n)/)) {
      parser.write(piece);
      if (piece.endsWith('\n')) line++;
    }
    yield items.splice(0);
  }
  // The parser would close any open elements itself, and a file cut off halfway would then look complete.
  if (language === 'xml' ? opened.length > 0 : opened.includes('table'))
    throw unreadable(`is cut short at line ${line}. Export or download it again.`);
  parser.end();
  yield items;
}

export async function markupTable(
  source: TextFile,
  language: 'html' | 'xml',
  collector: Collector<Row>,
): Promise<Table> {
  let bytesRead = 0;
  async function* rows(): AsyncGenerator<Row[]> {
    const { file, chunks } = streamText(source);
    for await (const batch of collect(chunks, language, collector)) {
      bytesRead = file.bytesRead;
      yield batch;
    }
  }
  return { head: await headOf(rows()), rows, progress: () => bytesRead / source.size };
}
