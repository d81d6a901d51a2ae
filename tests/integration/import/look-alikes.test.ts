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
const withFees = (gross: string, fees: string) => csv('closed_at,gross_pnl,fees', `2025-03-13 10:00,${gross},${fees}`);
const closing = (...times: string[]) => csv('closed_at,pnl', ...times.map((time) => `2025-03-${time},5`));

const COPIES = [
  ['to cents', atOneTime('12.3456'), atOneTime('12.35')],
  ['to one decimal', atOneTime('-12.26'), atOneTime('-12.3')],
  ['to the ten digits of a narrow column', atOneTime('1234.56789012'), atOneTime('1234.56789')],
  ['to a whole amount', atOneTime('120.50'), atOneTime('121')],
  ['to zero', atOneTime('-0.25'), atOneTime('-0')],
  ['to cents, with its fees', withFees('120.4044', '0.1261'), withFees('120.40', '0.13')],
  ['to a whole amount, with its fees', withFees('120.40', '2.50'), withFees('120', '3')],
  ['to its date', closing('13 23:59:30'), closing('13')],
  ['to its date and a whole amount', atOneTime('4.75'), closing('13')],
];

test.each(
  COPIES.flatMap(([how, exact, cut]) => [
    [`${how}, after the original`, exact, cut],
    [`${how}, before the original`, cut, exact],
  ]),
)('a copy cut %s is asked about', async (_, first, second) => {
  await importText(head, first);
  const { status, body } = await sendFile(head, second);
  expect(status).toBe(400);
  expect(body.error).toMatchObject({ field: 'lookAlikes', details: { lookAlikes: 1, lookAlikeRows: [{ line: 2 }] } });
});

test.each([
  ['a cent apart', atOneTime('12.34'), atOneTime('12.35')],
  ['a cent apart, with fees', withFees('12.34', '1'), withFees('12.35', '1')],
  ['too far apart for rounding', atOneTime('12.3449'), atOneTime('12.35')],
  ['in another symbol', atOneTime('12.3456'), atOneTime('12.35').replace('ES', 'NQ')],
  ['a second apart', atOneTime('12.3456'), atOneTime('12.35').replace(':15', ':16')],
  ['on the day after a date', closing('13'), closing('14 00:00:30')],
  ['on the day before a date', closing('13'), closing('12 23:59:30')],
  ['dated the day before a timed one', closing('14 00:00:30'), closing('13')],
  ['after one that really closed at midnight', closing('12 23:00', '13 00:00'), closing('13 01:00')],
])('a trade %s is new', async (_, first, second) => {
  await importText(head, first);
  expect(await importText(head, second)).toMatchObject({ added: 1, lookAlikes: 0 });
});

test('a stored trade that the file repeats exactly is not also taken for a look-alike', async () => {
  await importText(head, atOneTime('12.3456'));
  expect(await importText(head, atOneTime('12.35', '12.3456'))).toMatchObject({ added: 1, duplicates: 1 });
});

test.each([
  ['skip', { added: 2, duplicates: 2 }, '3-1-0 28.0846 USD'],
  ['add', { added: 4, duplicates: 0 }, '4-2-0 36.3246 USD'],
])('the answer %s settles the look-alikes, each against one stored trade', async (lookAlikes, counts, record) => {
  await importText(head, atOneTime('12.3456', '-4.111'));
  const copy = atOneTime('12.35', '-4.11', '12.35', '7.5');
  const { body } = await sendFile(head, copy);
  expect(body.error.message).toMatch(
    /2 rows may be on record already.*\nLine 2: \+12\.35 on .*on record, \+12\.3456 on/,
  );
  expect(await records(head)).toEqual({ S: '1-1-0 8.2346 USD' });

  expect(await importText(head, copy, { lookAlikes })).toMatchObject({ ...counts, lookAlikes: 2 });
  expect(await records(head)).toEqual({ S: record });
});
