import { expect, test } from 'vitest';
import { open } from './files';

const CHUNK_BYTES = 512 * 1024;
const HEADER = 'name,note\r\n';

/** The rows of an ending that starts some bytes before the file's second chunk. */
async function rowsAcrossChunks(ending: string, bytesBefore: number) {
  const filler = `${'x'.repeat(CHUNK_BYTES - HEADER.length - bytesBefore - 4)},y\r\n`;
  const rows = [];
  for await (const batch of (await open(HEADER + filler + ending)).rows()) rows.push(...batch);
  return rows.slice(2);
}

const SPLITS = Array.from({ length: 18 }, (_, bytes) => bytes);

test.each(SPLITS)('keeps cells and line numbers where a chunk ends %i bytes into a row', async (bytes) => {
  expect(await rowsAcrossChunks('a,"b""\r\nc"\r\nd,e\r', bytes)).toEqual([
    { line: 3, cells: ['a', 'b"\nc'] },
    { line: 5, cells: ['d', 'e'] },
  ]);
  await expect(rowsAcrossChunks('a,b\r\nc,"d"e\r\nf,g', bytes)).rejects.toThrow('line 4 has a quote');
});
