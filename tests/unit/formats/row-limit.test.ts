import { expect, test, vi } from 'vitest';
import { rowsWithinLimit } from '../../../lib/importers/row-limit';
import type { Table } from '../../../lib/importers/table';
import { open, page, utf16 } from './files';

const LIMIT = 3;
const ROWS = ['date,pnl', '2025-03-03,1', '2025-03-04,2', '2025-03-05,3'];

async function linesOf(table: Table) {
  const lines = [];
  for await (const batch of rowsWithinLimit(table, LIMIT)) lines.push(...batch.map(({ line }) => line));
  return lines;
}

test.each([
  ['LF', ROWS.join('\n')],
  ['CRLF', ROWS.join('\r\n')],
  ['CR', ROWS.join('\r')],
  ['UTF-16', utf16(ROWS.join('\r\n'))],
  ['rows of one letter', 'a\nb\nc\nd'],
])('one row too many is refused before any is handed on: %s', async (_, content) => {
  await expect(rowsWithinLimit(await open(content), LIMIT).next()).rejects.toThrow('has more than 3 rows');
});

test('blank rows and line breaks inside quotes are not rows', async () => {
  expect(await linesOf(await open('date,note\n\n,\n"",""\n2025-03-03,"a\nb\nc"\n2025-03-04,d\n'))).toEqual([1, 5, 8]);
});

test('a file at the limit is parsed once, even with empty lines between its rows', async () => {
  const table = await open(ROWS.slice(0, LIMIT).join('\r\r\n'));
  const rows = vi.spyOn(table, 'rows');
  expect(await linesOf(table)).toEqual([1, 3, 5]);
  expect(rows).toHaveBeenCalledOnce();
});

test('a table that cannot be sized up is refused as it is read', async () => {
  await expect(linesOf(await open(page(['a|b', '1|2', '3|4'])))).rejects.toThrow('has more than 3 rows');
});
