import { afterEach, beforeEach, expect, test } from 'vitest';
import { discardUploads } from '../../../lib/services/import/kept-uploads';
import { person, type Person } from '../../support/api';
import { useFreshDesk } from '../../support/database';
import { csv, importText, records, sendFile } from '../../support/import';

useFreshDesk();
let head: Person;
beforeEach(async () => {
  head = await person('head');
});
afterEach(discardUploads);

const FILE = csv('closed_at,pnl', '2025-03-13 10:00,10', '2025-03-14 10:00,-3');
const GONE = { status: 404, body: { error: { field: 'upload' } } };

test('a kept file is previewed with other options, imported, and then gone', async () => {
  await importText(head, FILE, { dryRun: true, keepAs: 'march' });
  const again = await importText(head, '', { dryRun: true, upload: 'march', timezone: 'Asia/Tokyo' });
  expect(again.firstClose).toBe('2025-03-13T01:00:00.000Z');
  await importText(head, '', { upload: 'march' });
  expect(await records(head)).toEqual({ S: '1-1-0 7 USD' });
  expect(await sendFile(head, '', { upload: 'march' })).toMatchObject(GONE);
});

test('a file stays kept when it raises a question, so that the answer need not send it again', async () => {
  const ambiguous = csv('closed_at,pnl', '03/04/2025,10');
  expect(await sendFile(head, ambiguous, { keepAs: 'x' })).toMatchObject({ body: { error: { field: 'dateOrder' } } });
  expect((await importText(head, '', { upload: 'x', dateOrder: 'dmy' })).firstClose).toMatch(/^2025-04-03/);
});

test("nobody reaches another's kept file", async () => {
  await importText(head, FILE, { dryRun: true, keepAs: 'march' });
  expect(await sendFile(await person('head', 'other'), '', { upload: 'march' })).toMatchObject(GONE);
});

test('a fourth file takes the place of the oldest, and a name used again takes the place of its own', async () => {
  for (const keepAs of ['a', 'b', 'c', 'd']) await importText(head, FILE, { dryRun: true, keepAs });
  await importText(head, csv('closed_at,pnl', '2025-03-13,1'), { dryRun: true, keepAs: 'c' });
  expect(await sendFile(head, '', { upload: 'a' })).toMatchObject(GONE);
  const tradesIn = async (upload: string) => (await importText(head, '', { dryRun: true, upload })).trades;
  expect([await tradesIn('b'), await tradesIn('c'), await tradesIn('d')]).toEqual([2, 1, 2]);
});
