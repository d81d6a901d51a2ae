import { beforeEach, expect, test } from 'vitest';
import { person, type Person } from '../../support/api';
import { useFreshDesk } from '../../support/database';
import { csv, importText, records, sendFile } from '../../support/import';

useFreshDesk();
let head: Person;
beforeEach(async () => {
  head = await person('head');
});

const atOneTime = (...amounts: string[]) =>
  csv('closed_at,symbol,pnl', ...amounts.map((amount) => `2025-03-13 10:00:15,ES,${amount}`));

test.each([
  ['to cents', '12.3456', '12.35'],
  ['to cents that end in zero', '-12.2951', '-12.30'],
  ['to the ten digits of a narrow column', '1234.56789012', '1234.56789'],
  ['to a whole amount', '120.50', '121'],
  ['before it was first imported', '12.35', '12.3456'],
])('a stored trade rounded %s is asked about', async (_, stored, again) => {
  await importText(head, atOneTime(stored));
  const { status, body } = await sendFile(head, atOneTime(again));
  expect(status).toBe(400);
  expect(body.error.details.badRows).toMatchObject([{ line: 2, column: 'P&L' }]);
  expect(body.error.message).toContain(`${Number(again)} differs only by rounding from ${Number(stored)},`);
});

test.each([
  ['a cent apart', '12.34', ['12.35']],
  ['too far to be a rounding', '12.3449', ['12.35']],
  ['whole, in a file that has cents', '120.75', ['121', '5.25']],
  ['small beside a scratch', '0', ['0.003']],
])('an amount that is %s is another trade', async (_, stored, amounts) => {
  await importText(head, atOneTime(stored));
  expect(await importText(head, atOneTime(...amounts))).toMatchObject({ added: amounts.length });
});

test('a rounded amount for another symbol or time is another trade', async () => {
  await importText(head, atOneTime('12.3456'));
  const others = csv('closed_at,symbol,pnl', '2025-03-13 10:00:15,NQ,12.35', '2025-03-13 10:00:16,ES,12.35');
  expect(await importText(head, others)).toMatchObject({ added: 2 });
});

test('a stored trade that the file repeats exactly is not also taken for a rounded one', async () => {
  await importText(head, atOneTime('12.3456'));
  expect(await importText(head, atOneTime('12.35', '12.3456'))).toMatchObject({ added: 1, duplicates: 1 });
});

test('skipping the rounded rows adds only what is new', async () => {
  await importText(head, atOneTime('12.3456', '-4.111'));
  const report = await importText(head, atOneTime('12.35', '-4.11', '7.5'), { skipBadRows: true });
  expect(report).toMatchObject({ added: 1, skipped: 2 });
  expect(await records(head)).toEqual({ S: '2-1-0 15.7346 USD' });
});
