import { beforeEach, expect, test } from 'vitest';
import type { ImportReport } from '../../../lib/contracts/imports';
import { MACHINE_OWNER } from '../../../lib/domain/permissions';
import { verifyTallies } from '../../../lib/services/ledger/verify';
import { person, type Person } from '../../support/api';
import { useFreshDesk } from '../../support/database';
import * as importing from '../../support/import';

const { csv, importText, likelyAnswers, questionsFor, questionsOf, records, tradesOf, undoImport } = importing;

useFreshDesk();
let head: Person;
beforeEach(async () => {
  head = await person('head');
});

const FLAT = { heldBefore: { '*': '0' } };
const fills = (...rows: string[]) => csv('Time,Symbol,Side,Quantity,Price', ...rows);
const asked = async (text: string, options = {}) =>
  (await questionsOf(head, text, options)).map(({ option }) => option);
const sides = async (report: ImportReport) => (await tradesOf(head, report)).map(({ side, pnl }) => `${side} ${pnl}`);

async function expectRecord(record: string) {
  expect(await records(head)).toEqual({ S: `${record} USD` });
  expect((await verifyTallies(MACHINE_OWNER)).fillDiscrepancies).toBeUndefined();
}

test('fills that share a date are repeats in whatever order a file lists them', async () => {
  const first = '2025-03-17,MESH5,Buy,1,100';
  const [a, b, c] = ['Sell,1,110', 'Buy,1,120', 'Sell,1,115'].map((deal) => `2025-03-18,MESH5,${deal}`);
  await importText(head, fills(first), FLAT);
  await importText(head, fills(c, b, a), { rowOrder: 'newest' });
  for (const day of [
    [a, b, c],
    [c, b, a],
    [b, c, a],
    [c, a, b],
  ])
    expect(await importText(head, fills(first, ...day))).toMatchObject({ newFills: 0, added: 0, corrected: 0 });
  await expectRecord('1-1-0 25');
});

test('asks whether a fill is a repeat where two files meet within its second', async () => {
  const [buy, sell] = ['Buy,1,100', 'Sell,1,102'].map((deal) => `2025-03-17 10:00:05,MESH5,${deal}`);
  await importText(head, fills('2025-03-17 10:00:00,MESH5,Buy,1,99', buy, sell), FLAT);
  const next = fills(buy, '2025-03-17 10:00:05,MESH5,Sell,1,103', '2025-03-17 10:00:09,MESH5,Sell,1,104');
  expect(await asked(next)).toEqual(['lookAlikes']);
  await importText(head, next, { lookAlikes: 'add' });
  await expectRecord('1-0-0 50');
});

test('takes a new id for a new fill where files that are not in time order overlap', async () => {
  const withIds = (...rows: string[]) => csv('Execution ID,Time,Symbol,Side,Quantity,Price', ...rows);
  const [a, b, c, d, e, f] = ['Buy,1,100', 'Sell,1,102', 'Buy,1,103', 'Sell,1,107', 'Buy,1,110', 'Sell,1,109'].map(
    (deal, at) => `E${at},2025-03-17 10:0${at}:05,MESH5,${deal}`,
  );
  await importText(head, withIds(a, d, e, f), FLAT);
  expect(await importText(head, withIds(b, c, f))).toMatchObject({ newFills: 2 });
  await expectRecord('2-1-0 25');
});

test("asks which way one day's file runs, unless marks show it or it makes no difference", async () => {
  const [sell, buy] = ['2025-03-17,MESH5,Sell,1,110', '2025-03-17,MESH5,Buy,1,100'];
  expect(await asked(fills(sell, buy))).toEqual(['rowOrder']);
  expect(await sides(await importText(head, fills(sell, buy), { rowOrder: 'newest' }))).toEqual(['long 50']);
  expect(await asked(fills(sell, buy))).toEqual([]);
  const marked = fills('2025-03-18,MESH5,Sell to Close,1,107', '2025-03-18,MESH5,Buy to Open,1,100');
  expect(await sides(await importText(head, marked))).toEqual(['long 50', 'long 35']);
});

const DEALS = fills(
  '2025-01-13 10:00:00,MNQH5,Buy,2,21000',
  '2025-01-13 11:00:00,MNQH5,Sell,1,21010',
  '2025-01-13 11:05:00,MNQH5,Sell,1,21020',
);

test.each([
  ['gross', '2025-01-13 11:00:00,MNQH5,20', '2025-01-13 11:05:00,MNQH5,40', 60],
  ['net', '2025-01-13 11:00:00,MNQH5,19', '2025-01-13 11:05:00,MNQH5,39', 58],
  ['dated', '2025-01-13,MNQH5,19', '2025-01-13,MNQH5,39', 58],
])('fills and %s closed trades of one period count once, in either order', async (_, first, second, net) => {
  const lots = csv('closed_at,symbol,pnl', first, second);
  const report = await importText(head, DEALS);
  expect(await asked(lots)).toEqual(['lookAlikes']);
  expect(await importText(head, lots, { lookAlikes: 'skip', dryRun: true })).toMatchObject({ added: 0 });
  expect(await asked(lots.replaceAll('01-13', '01-16'))).toEqual([]);
  await undoImport(head, report);
  await importText(head, lots);
  expect(await asked(DEALS)).toEqual(['lookAlikes']);
  await importText(head, DEALS, { lookAlikes: 'skip' });
  await expectRecord(`2-0-0 ${net}`);
});

test('a new point value reprices the whole book', async () => {
  const [buy, sell] = [fills('2025-01-13 10:00:00,ABCH5,Buy,1,100'), fills('2025-01-14 10:00:00,ABCH5,Sell,1,102')];
  const wrong = await importText(head, buy, { ...FLAT, pointValue: { ABC: '50' } });
  await importText(head, sell);
  await undoImport(head, wrong);
  await importText(head, buy, { pointValue: { ABC: '5' } });
  await expectRecord('1-0-0 10');
  const again = await importText(head, sell, { pointValue: { ABC: '7' } });
  expect([again.corrected, again.remarks.join()]).toEqual([1, expect.stringContaining('other months')]);
  await expectRecord('1-0-0 14');
});

test('asks what was held after a missing weekday, but not after a weekend', async () => {
  const week = (day: string) =>
    fills(...['10:00:00,MESH5,Sell,1,110', '11:00:00,MESH5,Buy,1,104'].map((deal) => `2025-01-${day} ${deal}`));
  await importText(head, fills('2025-01-10 15:00:00,MESH5,Buy,1,100'), FLAT);
  expect(await asked(week('13'))).toEqual([]);
  for (const day of ['14', '20']) expect(await asked(week(day))).toEqual(['heldBefore']);
  expect((await questionsOf(head, week('14')))[0].text).toMatch(/between 10 Jan 2025.* and 14 Jan 2025/);
  expect(await asked(week('14'), FLAT)).toEqual([]);
  expect(await asked(fills('2025-01-10 16:00:00,MESH5,Buy,1,100'))).toEqual(['heldBefore']);
  const report = await importText(head, week('20'), { heldBefore: { MESH5: '0' } });
  expect([await sides(report), report.open]).toEqual([['short 30'], []]);
  await importText(head, fills('2025-01-14 10:00:00,MESH5,Sell,1,103'));
  await expectRecord('2-0-0 45');
});

test('a missing Sunday is a gap in an account that trades on Saturdays', async () => {
  await importText(head, fills('2025-01-11 15:00:00,MBTH5,Buy,1,90000'), FLAT);
  expect(await asked(fills('2025-01-12 10:00:00,MBTH5,Buy,1,90000'))).toEqual([]);
  expect(await asked(fills('2025-01-13 10:00:00,MBTH5,Buy,1,90000'))).toEqual(['heldBefore']);
});

test("asks which quantity is a row's own, and points to the one that the position follows", async () => {
  const log = csv(
    'DateTime,Symbol,OrderID,Quantity,BuySell,FillPrice,FilledQuantity,PositionQuantity',
    '2025-03-03 09:31:05,MNQH5,1,1,Buy,21000,1,1',
    '2025-03-03 09:31:06,MNQH5,1,1,Buy,21000,2,2',
    '2025-03-03 09:45:10,MNQH5,2,2,Sell,21010,2,0',
  );
  const [answer] = likelyAnswers(await questionsFor(head, log));
  expect(await importText(head, log, { ...answer })).toMatchObject({ netPnl: { USD: '40' }, open: [] });
  const wrong = { ...FLAT, strategy: 'T', dryRun: true, mapping: { FilledQuantity: 'quantity', Quantity: 'ignore' } };
  expect((await importText(head, log, { ...wrong, allowCopies: true })).remarks.join()).toContain('does not follow');
});

test("reads Interactive Brokers' trade confirmations as fills", async () => {
  const text = csv(
    'ClientAccountID,CurrencyPrimary,Symbol,Multiplier,ExecID,Date/Time,Buy/Sell,Quantity,Price,Commission,Code',
    'U1,USD,ESH5,50,e1,20250303;093510,BUY,1,6000,-2.25,O',
    'U1,USD,ESH5,50,e2,20250303;101244,SELL,-1,6010,-2.25,C',
  );
  expect((await importText(head, text)).netPnl).toEqual({ USD: '495.5' });
});

test('cash amounts that have the fees in them are not said to be before costs', async () => {
  const text = csv(
    'Date,Symbol,Side,Quantity,Price,Amount',
    '2025-03-17,AAPL,Buy,10,100,-1000.50',
    '2025-03-18,AAPL,Sell,10,110,1099.50',
  );
  const { netPnl, remarks, withoutFees } = await importText(head, text);
  expect([netPnl, withoutFees]).toEqual([{ USD: '99' }, undefined]);
  expect(remarks.join()).not.toContain('before costs');
});

test('a column headed Result can be the realised P&L', async () => {
  const text = csv(
    'Action,Time,Ticker,No. of shares,Price / share,Result,Total',
    'Market buy,2025-03-03 09:35:10,AAPL,10,100,,1000',
    'Market sell,2025-03-03 10:12:44,AAPL,10,110,100,1100',
  );
  expect(likelyAnswers(await questionsFor(head, text))).toEqual([{ mapping: { Result: 'realised_pnl' } }]);
});

test('splits fills by symbol', async () => {
  const text = fills(
    ...['MESH5', 'MNQH5'].flatMap((symbol) => [
      `2025-03-03 09:00:00,${symbol},Buy,1,100`,
      `2025-03-03 10:00:00,${symbol},Sell,1,110`,
    ]),
  );
  await importText(head, text, { splitBy: 'symbol' });
  expect(Object.values(await records(head)).sort()).toEqual(['1-0-0 20 USD', '1-0-0 50 USD']);
});

test('charges a fee rate for each contract bought or sold', async () => {
  expect((await importText(head, DEALS, { feeRate: { MNQ: '0.75' } })).netPnl).toEqual({ USD: '57' });
});

test('offers one fee rate for all where the roots are too many to list', async () => {
  const shares = Array.from({ length: 60 }, (_, at) => `QQ${String.fromCharCode(65 + (at % 26), 65 + at / 26)}`);
  const text = fills(...shares.map((symbol) => `2025-03-03 09:00:00,${symbol},Buy,1,100`));
  expect((await importText(head, text, FLAT)).withoutFees).toEqual(['*']);
});

test('matches a long and a short held together apart', async () => {
  const text = csv(
    'Time,Symbol,Side,Position Side,Quantity,Price',
    '2025-03-03 09:00:00,MESH5,Buy,Long,1,100',
    '2025-03-03 09:10:00,MESH5,Sell,Short,1,102',
    '2025-03-03 09:20:00,MESH5,Sell,Long,1,110',
    '2025-03-03 09:30:00,MESH5,Buy,Short,1,105',
  );
  expect(await sides(await importText(head, text))).toEqual(['long 50', 'short -15']);
});
