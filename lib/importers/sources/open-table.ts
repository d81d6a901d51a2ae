import { stat } from 'node:fs/promises';
import { inMegabytes, MAX_FILE_BYTES, tooLarge } from '../limits';
import { unreadable } from '../problems';
import type { Table } from '../table';
import { csvTable } from './csv';
import { openingText } from './text';

/** Opens a file by what it holds, whatever it is named. */
export async function openTable(path: string): Promise<Table> {
  const { size } = await stat(path);
  if (size > MAX_FILE_BYTES) throw tooLarge(`is larger than ${inMegabytes(MAX_FILE_BYTES)}`);
  const table = await csvTable(path, size, await openingText(path));
  if (table.head.length === 0) throw unreadable('is empty. Export it again.');
  return table;
}
