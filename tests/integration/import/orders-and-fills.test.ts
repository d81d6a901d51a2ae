import { beforeEach, describe, expect, test } from 'vitest';
import { person, type Person } from '../../support/api';
import { useFreshDesk } from '../../support/database';
import { csv, importText, likelyAnswers, questionsFor, records, undoImport } from '../../support/import';

useFreshDesk();
let head: Person;
beforeEach(async () => {
  head = await person('head');
});

const activity = (...orders: string[]) =>
  csv(
    'Statement,Header,Field Name,Field Value',
    'Trades,Header,DataDiscriminator,Currency,Quantity,Code,Symbol,Date/Time,Realized P/L',
    ...orders.map((order) => `Trades,Data,Order,USD,-100,C,${order}`),
  );
const flex = (...fills: string[]) =>
  csv(
    'CurrencyPrimary,Quantity,Open/CloseIndicator,LevelOfDetail,Symbol,DateTime,FifoPnlRealized,TradeID,IBOrderID',
    ...fills.map((fill) => `USD,-50,C,EXECUTION,${fill}`),
  );

// Three orders, worth 60.5, -30 and 7.25.
const ORDERS = [
  'AAPL,"2025-03-03, 10:00:01",60.5',
  'MSFT,"2025-03-03, 11:15:00",-30',
  'SPY 21MAR25 570 C,"2025-03-04, 09:45:10",7.25',
];
const FILLS = [
  'AAPL,20250303;100001,20.25,9001,71',
  'AAPL,20250303;100420,40.25,9002,71',
  'MSFT,20250303;111458,-10,9003,72',
  'MSFT,20250303;111500,-20,9004,72',
  'SPY   250321C00570000,20250304;094510,7.25,9005,73',
];
const LATER = { order: 'AAPL,"2025-03-05, 10:00:01",60.5', fill: 'AAPL,20250305;100001,60.5,9006,74' };
const withoutIds = (fill: string) => fill.replace(/,\d+,\d+$/, ',,');

describe.each([
  ['a Flex query, then a statement', flex(...FILLS), activity(...ORDERS, LATER.order), {}],
  ['a statement, then a Flex query', activity(...ORDERS), flex(...FILLS, LATER.fill), {}],
  ['fills with no ids', flex(...FILLS.map(withoutIds)), activity(...ORDERS, LATER.order), {}],
  ['another zone', flex(...FILLS), activity(...ORDERS, LATER.order), { timezone: 'Asia/Kolkata' }],
])('%s', (_, first, second, options) => {
  test('in one strategy is a question, and only the later trade is added', async () => {
    const earlier = await importText(head, first);
    const questions = await questionsFor(head, second, options);
    expect(likelyAnswers(questions)).toEqual([{ lookAlikes: 'skip' }]);
    expect(questions[0].text).toContain('Each order comes to the same in both.');
    expect(await importText(head, second, { ...options, lookAlikes: 'skip' })).toMatchObject({ added: 1 });
    expect((await records(head)).S).toMatch(/ 98.25 USD$/);
    await undoImport(head, earlier);
    expect((await records(head)).S).toMatch(/ 98.25 USD$/);
  });

  test('in another strategy is a question', async () => {
    await importText(head, first);
    const questions = await questionsFor(head, second, { ...options, strategy: 'Chosen' });
    expect(likelyAnswers(questions)).toEqual([{ strategy: 'S' }]);
  });
});

test('an order that is worth more than its stored fills is asked about, with no likely answer', async () => {
  await importText(head, flex(FILLS[0]));
  const questions = await questionsFor(head, activity(ORDERS[0]));
  expect(questions[0].text).toContain('comes to +60.50; on record, +20.25');
  expect(likelyAnswers(questions)).toEqual([]);
});

test.each(['S', 'Chosen'])("the next day's equal order, and another symbol's, are new in %s", async (strategy) => {
  await importText(head, flex(...FILLS));
  const others = activity('AAPL,"2025-03-04, 10:00:01",60.5', 'NVDA,"2025-03-03, 11:15:00",-30');
  expect(await importText(head, others, { strategy })).toMatchObject({ added: 2, lookAlikes: 0 });
});

test.each(['S', 'Chosen'])('one equal amount, whole hours later among other orders, is new in %s', async (strategy) => {
  await importText(head, flex(...FILLS));
  const others = ['12:00:01",60.5', '12:10:00",1', '12:20:00",2'].map((end) => `AAPL,"2025-03-03, ${end}`);
  expect(await importText(head, activity(...others), { strategy })).toMatchObject({ added: 3, lookAlikes: 0 });
});
