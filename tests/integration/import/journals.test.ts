import { beforeEach, describe, expect, test } from 'vitest';
import { person, type Person } from '../../support/api';
import { useFreshDesk } from '../../support/database';
import { csv, importText, questionsOf, records, sendFile, tradesOf } from '../../support/import';

useFreshDesk();
let head: Person;
beforeEach(async () => {
  head = await person('head');
});

const refusalOf = async (text: string, options = {}) => (await sendFile(head, text, options)).body.error;

describe('dates and times', () => {
  test.each([
    ['Date,Time,Exit date,Exit time', '2025-03-03,09:30,2025-03-05,15:00', '2025-03-05T15:00'],
    ['Date,Time,Exit date', '2025-03-03,09:30,2025-03-05', '2025-03-05T00:00'],
    ['Date,Time,Exit date', '2025-03-03,09:30,2025-03-03', '2025-03-03T09:30'],
    ['Open date,Time,Close date,Time', '2025-03-03,09:30,2025-03-05,15:00', '2025-03-05T15:00'],
    ['Date,Entry time,Exit time', '2025-03-03,9:30 AM,3:00 PM', '2025-03-03T15:00'],
    ['Date,Time,Exit time', '2025-03-03,09:30,15:00', '2025-03-03T15:00'],
    ['Date,Time,Time', '2025-03-03,09:30,15:00', '2025-03-03T15:00'],
    ['Entry date,Entry time,Exit time', '2025-03-03,09:30,02:00', '2025-03-04T02:00'],
  ])('%s: %s', async (names, values, closed) => {
    const report = await importText(head, csv(`${names},P&L`, `${values},5`));
    expect(await tradesOf(head, report)).toMatchObject([
      { openedAt: '2025-03-03T09:30:00.000Z', closedAt: `${closed}:00.000Z` },
    ]);
  });

  test.each([
    ['Date(UTC)', '10:00', '10:00'],
    ['Close time (UTC+8)', '10:00', '02:00'],
    ['Close time (UTC+8)', '10:00+01:00', '09:00'],
  ])('the zone in the heading %s overrules the one chosen, for %s', async (name, written, utc) => {
    const report = await importText(head, csv(`${name},P&L`, `2025-03-03 ${written},5`), { timezone: 'Asia/Tokyo' });
    expect(report.lastClose).toBe(`2025-03-03T${utc}:00.000Z`);
  });

  const DAY = 'Date,Entry time,Exit time,Symbol,Side,P&L';

  test('scale-outs under one date are one position, unless the entry time is missing', async () => {
    const rows = ['09:30,09:40', '09:30,09:50', ',10:00', ',11:00'].map((times) => `2025-03-03,${times},ES,long,5`);
    const report = await importText(head, csv(DAY, ...rows, '2025-03-03,12:00,,ES,long,'));
    expect(report).toMatchObject({ trades: 4, positions: 3, skippedBy: { open: 1 } });
  });

  test('a trade held past midnight needs to know whose date it has', async () => {
    const file = csv(DAY, '2025-03-03,23:30,00:10,ES,long,5');
    expect((await refusalOf(file)).details.badRows).toMatchObject([{ line: 2, column: 'Exit time' }]);
    expect((await importText(head, file, { mapping: { Date: 'opened_at' } })).lastClose).toBe(
      '2025-03-04T00:10:00.000Z',
    );
  });

  test('a trade may close in the hour that the clocks repeat', async () => {
    const file = csv('opened_at,closed_at,pnl', '2025-11-02 01:50,2025-11-02 01:10,5');
    expect((await importText(head, file, { timezone: 'America/New_York' })).lastClose).toBe('2025-11-02T06:10:00.000Z');
    expect(await importText(head, file, { timezone: 'America/Chicago' })).toMatchObject({ added: 0 });
    expect((await refusalOf(file)).message).toMatch(/after the close/);
  });
});

describe('questions', () => {
  test.each([
    ['Date Sold', csv('Date,Date Sold,P&L', '2025-03-03,2025-03-20,5')],
    ['Closed', csv('Date,Closed,P&L', '2025-03-03,2025-03-20,5')],
    ['Loss', csv('Date,Profit,Loss', '2025-03-03,5,0', '2025-03-04,0,9')],
    ['Fees', csv('Date,Gross P&L,Fees', '2025-03-03,5,-1')],
    ['Commission', csv('Date,Gross P&L,Commission', '2025-03-03,5,-1', '2025-03-04,5,-1', '2025-03-05,5,0.1')],
    ['SEC fee', csv('Date,Gross P&L,Commission,SEC fee', '2025-03-03,5,1,0.2')],
  ])('%s is asked about, until it is answered', async (doubted, file) => {
    const [{ option, text, choices }] = await questionsOf(head, file);
    expect([option, text]).toEqual(['mapping', expect.stringContaining(`"${doubted}"`)]);
    for (const { answer } of choices) expect(await questionsOf(head, file, { ...answer })).toEqual([]);
  });

  test.each([
    ['Status', 'Win', 'Loss'],
    ['Verdict', 'W', 'L'],
    ['Exit reason', 'TP hit', 'SL hit'],
    ['Win?', 'Yes', 'No'],
  ])('unsigned amounts beside %s are never all wins', async (name, won, lost) => {
    const file = csv(`Date,${name},P&L`, `2025-03-03,${won},10`, `2025-03-04,${lost},4`);
    expect(await refusalOf(file)).toMatchObject({ field: 'outcomes' });
    await importText(head, file, { outcomes: { [won]: 'win', [lost]: 'loss' } });
    expect(await records(head)).toEqual({ S: '1-1-0 6 USD' });
  });

  test('an answer adds to the remembered ones, and settles no other doubt', async () => {
    const header = 'When,Profit,Broker';
    await importText(head, csv(header, '2025-03-03,10,1'), { mapping: { When: 'closed_at' } });
    const next = csv(header, '2025-03-04,10,1');
    expect((await refusalOf(next, { mapping: { Broker: 'fees' } })).message).toContain('"Profit" could be before');
    await importText(head, next, { mapping: { Broker: 'fees', profit: 'gross_pnl' } });
    await importText(head, csv(header, '2025-03-05,10,2'));
    expect(await records(head)).toEqual({ S: '3-0-0 27 USD' });
  });
});

describe('units', () => {
  test.each(['12 pips', '5 pts', '8 ticks', '2R', '1.5%'])('%s is not money', async (amount) => {
    const { badRows } = (await refusalOf(csv('Date,P&L', `2025-03-03,${amount}`))).details;
    expect(badRows).toMatchObject([{ line: 2, column: 'P&L' }]);
  });

  test.each([
    csv('Date,Gross P&L,Fee', '2025-03-03,12 USDT,0.01 BNB'),
    csv('Date,P&L,Currency', '2025-03-03,€12,USD'),
    csv('Date,P&L (USD),Currency', '2025-03-03,12,JPY'),
  ])('a row in two currencies is refused: %j', async (file) => {
    expect((await refusalOf(file)).details.badRows).toHaveLength(1);
  });

  test('a blank currency among several is not guessed', async () => {
    const file = csv('Date,P&L,Currency', '2025-03-03,7,', '2025-03-04,1,EUR', '2025-03-05,1,USD');
    expect((await refusalOf(file)).message).toMatch(/line 2 names no currency/);
  });

  test('a Currency column of pairs holds symbols', async () => {
    await importText(head, csv('Date,Currency,P&L', '2025-03-03,EURUSD,5', '2025-03-04,GBP/JPY,-2'));
    expect(await records(head)).toEqual({ S: '1-1-0 3 USD' });
  });

  test("a spreadsheet's accounting dash is zero", async () => {
    const file = csv('Date,Gross P&L,Fees', '2025-03-03, $ 5.00 , $ -   ', '2025-03-04, $-   ,-');
    expect(await importText(head, file)).toMatchObject({ wins: 1, scratches: 1, netPnl: { USD: '5' } });
  });
});

describe('rows that are not trades', () => {
  const TRADES = ['2025-03-03,ES,Trade,10', '2025-03-03,NQ,Trade,-4'];
  test.each([
    ['2025-03-03,Total,,6', 'totals'],
    ['2025-03-03,,Daily total,6', 'totals'],
    ['2025-03-03 Total,,,6', 'totals'],
    [',ES Total,,10', 'totals'],
    ['2025-03-04,,Deposit,500', 'cash'],
    ['2025-03-04,Withdrawal,,-500', 'cash'],
  ])('%s is skipped', async (row, reason) => {
    const report = await importText(head, csv('Date,Symbol,Type,P&L', ...TRADES, row));
    expect(report).toMatchObject({ trades: 2, netPnl: { USD: '6' }, skippedBy: { [reason]: 1 } });
  });

  test('a dated total that does not add up is a bad row, and SUM is a ticker', async () => {
    const file = csv('Date,Symbol,Type,P&L', ...TRADES, '2025-03-03,SUM,Trade,1', '2025-03-03,Total,,99');
    expect((await refusalOf(file)).details.badRows).toMatchObject([{ line: 5 }]);
  });

  test("a mapping does not count TradingView's entries, and is remarked on", async () => {
    const rows = ['1,Exit long,2025-03-03 10:00,TP,5', '1,Entry long,2025-03-03 09:00,Go,5'];
    const file = csv('Trade #,Type,Date and time,Signal,Net P&L USD', ...rows);
    const report = await importText(head, file, { mapping: { Signal: 'note' } });
    expect(report).toMatchObject({ trades: 1, netPnl: { USD: '5' } });
    expect(report.remarks).toContainEqual(expect.stringContaining('TradingView'));
  });

  test('a missed trade is not a trade', async () => {
    const file = csv('Date,Status,P&L', '2025-03-03,Closed,-4', '2025-03-04,Missed,90');
    expect(await importText(head, file)).toMatchObject({ trades: 1, skippedBy: { cancelled: 1 } });
  });

  test('strategies named Total or Open, and credit spreads, are trades', async () => {
    const rows = ['Open', 'Total', 'Deposit'].map((name) => `${name},2025-03-03,SPX,Credit,5`);
    await importText(head, csv('Strategy,Date,Symbol,Type,P&L', ...rows), { strategy: undefined });
    expect(await records(head)).toEqual({ Open: '1-0-0 5 USD', Total: '1-0-0 5 USD', Deposit: '1-0-0 5 USD' });
  });

  test('a trade that lacks its date is not taken for a total by its note', async () => {
    const file = csv('Date,P&L,Notes', '2025-03-03,5,', ',-80,Total disaster');
    expect((await refusalOf(file)).details.badRows).toMatchObject([{ line: 3, column: 'Date' }]);
  });
});

describe('ids', () => {
  test('tickets that count the rows are no ids', async () => {
    await importText(head, csv('Ticket,Date,P&L', '1,2025-03-03,5', '2,2025-03-04,6'));
    const april = csv('Ticket,Date,P&L', '1,2025-04-03,7', '2,2025-04-04,8');
    expect(await importText(head, april)).toMatchObject({ added: 2, changed: 0 });
  });

  test('each account numbers its own tickets', async () => {
    const rows = ['A,77,2025-03-03,5', 'B,77,2025-03-03,5', 'C,77,2025-03-04,-1'];
    expect(await importText(head, csv('Account,Ticket,Date,P&L', ...rows))).toMatchObject({ added: 3 });
    expect(await importText(head, csv('Ticket,Date,P&L', '77,2025-03-04,-1'))).toMatchObject({ added: 0 });
  });

  test.each(['123456789012.0', '00123456789012', '1.23457E+11'])('%s is the same ticket respelt', async (ticket) => {
    await importText(head, csv('Ticket,Date,P&L', '123456789012,2025-03-03,5'));
    expect(await importText(head, csv('Ticket,Date,P&L', `${ticket},2025-03-03,5`))).toMatchObject({ added: 0 });
  });

  test.each(['4.65748E+11', '0', '-', 'N/A'])('a position id of %s joins nothing', async (id) => {
    const file = csv('Position ID,Date,P&L', `${id},2025-03-03,5`, `${id},2025-03-04,-9`);
    expect((await importText(head, file)).positions).toBe(2);
  });
});

describe('a file saved by a spreadsheet', () => {
  const HEADER = 'symbol,buyFillId,sellFillId,pnl,boughtTimestamp,soldTimestamp';
  const original = csv(HEADER, 'MNQ,236764820060,236764820022,$19.00,06/09/2025 23:43:53,06/09/2025 23:43:11');
  const resaved = csv(HEADER, 'MNQ,2.36765E+11,2.36765E+11,$19.00 ,6/9/2025 23:43,6/9/2025 23:43');

  test.each([
    ['after', original, resaved],
    ['before', resaved, original],
  ])('adds nothing %s the original', async (_, first, second) => {
    await importText(head, first);
    expect(await importText(head, second)).toMatchObject({ added: 0, duplicates: 1 });
  });

  test('is remarked on where its missing seconds join entries', async () => {
    const row = 'MNQ,,,$5.00,6/9/2025 10:00,6/9/2025 10:05';
    const { remarks } = await importText(head, csv(HEADER, row, row));
    expect(remarks).toContainEqual(expect.stringMatching(/no seconds/));
  });
});

test.each([
  [/taken as net of fees/, csv('Date,P&L', '2025-03-03,5')],
  [/minus sign/, csv('Date,P&L', ...Array(5).fill('2025-03-03,5'))],
  [/no time of day/, csv('Entry date,Exit date,Symbol,Side,P&L', '2025-03-03,2025-03-03,ES,long,5')],
])('the preview remarks %s', async (remark, file) => {
  expect((await importText(head, file)).remarks).toContainEqual(expect.stringMatching(remark));
});
