import { beforeEach, expect, test } from 'vitest';
import { person, type Person } from '../../support/api';
import { useFreshDesk } from '../../support/database';
import { correctTrade } from '../../support/desk';
import { csv, importText, likelyAnswers, questionsFor, records, tradesOf, undoImport } from '../../support/import';

useFreshDesk();
let head: Person;
beforeEach(async () => {
  head = await person('head');
});

const charged = (fee: string, gross = '37.50') =>
  csv(
    'Symbol,Side,Entry time,Exit time,Gross P&L,Commission',
    `MNQ,Long,2025-03-03 09:31:05,2025-03-03 09:35:10,${gross},${fee}`,
    `MNQ,Short,2025-03-03 10:01:15,2025-03-03 10:05:20,-14.50,${fee}`,
  );
const [BEFORE_FEES, WITH_FEES] = [charged('0'), charged('1.24')];

test.each([
  ['correct', { added: 0, corrected: 2, duplicates: 0 }, '1-1-0 20.52 USD'],
  ['keep', { added: 0, corrected: 0, duplicates: 2 }, '1-1-0 23 USD'],
  // Rows with one symbol, side and open are one position.
  ['add', { added: 2, corrected: 0, duplicates: 0 }, '1-1-0 43.52 USD'],
])('the same trades with fees are asked about, and the answer may be %s', async (newAmounts, counts, record) => {
  await importText(head, BEFORE_FEES);
  const questions = await questionsFor(head, WITH_FEES);
  expect(likelyAnswers(questions)).toEqual([{ newAmounts: 'correct' }]);
  expect(questions[0].text).toMatch(/^2 rows .*\nLine 2: \+36\.26 on .*on record, \+37\.50 on/);
  expect(await importText(head, WITH_FEES, { newAmounts })).toMatchObject({ ...counts, trades: 2, newAmounts: 2 });
  expect(await records(head)).toEqual({ S: record });
});

test('once corrected, both files are duplicates, and an undo brings the old amounts back', async () => {
  await importText(head, BEFORE_FEES);
  const corrected = await importText(head, WITH_FEES, { newAmounts: 'correct' });
  for (const file of [BEFORE_FEES, WITH_FEES]) expect(await importText(head, file)).toMatchObject({ duplicates: 2 });
  expect(await tradesOf(head, corrected)).toMatchObject([
    { pnl: '36.26', fees: '1.24' },
    { pnl: '-15.74', fees: '1.24' },
  ]);
  await undoImport(head, corrected);
  expect(await records(head)).toEqual({ S: '1-1-0 23 USD' });
});

test('the stored amounts are the likely ones where only they have fees', async () => {
  await importText(head, WITH_FEES);
  expect(likelyAnswers(await questionsFor(head, BEFORE_FEES))).toEqual([{ newAmounts: 'keep' }]);
});

test('a small fee is not taken for rounding, even with no open time', async () => {
  await importText(head, csv('closed_at,pnl', '2025-03-03 10:00,37'));
  const withFee = csv('closed_at,gross_pnl,fees', '2025-03-03 10:00,37,0.35');
  expect(likelyAnswers(await questionsFor(head, withFee))).toEqual([{ newAmounts: 'correct' }]);
});

test('an edited amount is asked about, with no likely answer, and can be corrected twice', async () => {
  await importText(head, BEFORE_FEES);
  const questions = await questionsFor(head, charged('0', '90'), { applyChanges: true });
  expect(questions).toMatchObject([{ option: 'newAmounts' }]);
  expect(likelyAnswers(questions)).toEqual([]);
  for (const gross of ['90', '80']) await importText(head, charged('0', gross), { newAmounts: 'correct' });
  expect(await records(head)).toEqual({ S: '1-1-0 65.5 USD' });
});

test("a person's correction stands", async () => {
  await correctTrade(head, (await tradesOf(head, await importText(head, BEFORE_FEES)))[0], { pnl: '30' });
  expect(await importText(head, WITH_FEES, { newAmounts: 'correct' })).toMatchObject({ corrected: 1, duplicates: 1 });
  expect(await records(head)).toEqual({ S: '1-1-0 14.26 USD' });
});

test.each([
  ['another symbol', WITH_FEES.replaceAll('MNQ', 'MES')],
  ['another open', WITH_FEES.replace('09:31', '09:21').replace('10:01', '09:51')],
  ['a second exit beside each stored one', BEFORE_FEES + WITH_FEES.slice(WITH_FEES.indexOf('MNQ'))],
])('%s is a new trade', async (_, file) => {
  await importText(head, BEFORE_FEES);
  expect(await importText(head, file)).toMatchObject({ added: 2, newAmounts: 0 });
});
