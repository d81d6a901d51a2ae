import { beforeEach, describe, expect, test } from 'vitest';
import type { ImportReport } from '../../../lib/contracts/imports';
import { person, type Person } from '../../support/api';
import { useFreshDesk } from '../../support/database';
import { addStrategy, changeStrategy } from '../../support/desk';
import { csv, importText, questionsFor, records, sendFile, undoImport } from '../../support/import';

useFreshDesk();
let head: Person;
beforeEach(async () => {
  head = await person('head');
});

const unnamed = (options = {}) => ({ strategy: undefined, fileName: 'May.csv', ...options });
const sent = ({ split }: ImportReport) => split?.values.map(({ value, strategies }) => `${value}: ${strategies}`);
const html = (rows: (string | number)[][]) =>
  `<html><table>${rows.map((cells) => `<tr><td>${cells.join('</td><td>')}</td></tr>`).join('')}</table></html>`;

/** Rows of one account and day are exits of one entry. */
function ninjaTrader(...trades: [account: string, day: number, pnl: number, symbol?: string][]) {
  return csv(
    'Instrument,Account,Market pos.,Entry time,Exit time,Profit',
    ...trades.map(
      ([account, day, pnl, symbol = 'NQ JUN25']) =>
        `${symbol},${account},Long,2025-05-${day} 09:30:05,2025-05-${day} 10:00:${10 + Math.abs(pnl)},$${pnl}`,
    ),
  );
}
const MAY = ninjaTrader(['A1', 13, 30], ['A1', 13, -10], ['A1', 14, 7], ['B2', 15, -5]);

describe('a file of several accounts', () => {
  test('imports whole, and says what it could be split by', async () => {
    const { split, splits, strategies } = await importText(head, MAY);
    expect([split, strategies.length]).toEqual([null, 1]);
    const values = [
      { value: 'A1', trades: 3, netPnl: { USD: '27' } },
      { value: 'B2', trades: 1, netPnl: { USD: '-5' } },
    ];
    expect(splits).toEqual([{ by: 'account', values }]);
  });

  test('keeps its positions when split, and takes a named strategy as the start of each name', async () => {
    await importText(head, MAY, { strategy: 'Desk', splitBy: 'account' });
    expect(await records(head)).toEqual({ 'Desk - A1': '2-0-0 27 USD', 'Desk - B2': '0-1-0 -5 USD' });
  });

  test('is asked about before trades that were imported whole are split, however few', async () => {
    const whole = await importText(head, MAY);
    for (const redirect of [undefined, { A1: 'S' }]) {
      const questions = await questionsFor(head, MAY, unnamed({ splitBy: 'account', redirect }));
      expect(questions.map(({ option }) => option)).toEqual(['splitBy']);
      expect(questions[0].choices[0].answer).toEqual({ splitBy: 'none', strategy: 'S' });
    }
    await undoImport(head, whole);
    expect((await importText(head, MAY, unnamed({ splitBy: 'account' }))).added).toBe(4);
  });

  test('is refused a split by something that it lacks, or has too many of', async () => {
    expect((await sendFile(head, MAY, { splitBy: 'magic' })).body.error.field).toBe('splitBy');
    const many = ninjaTrader(...Array.from({ length: 201 }, (_, n): [string, number, number] => [`A${n}`, 13, 1]));
    expect((await sendFile(head, many, { splitBy: 'account' })).body.error.message).toContain('more than 200 accounts');
    expect(await records(head)).toEqual({});
  });
});

describe('a split is remembered', () => {
  const JUNE = ninjaTrader(['C3', 20, 1], ['A1', 21, 2], ['B2', 22, 3]);
  const preview = (options = {}, by = head) => importText(by, JUNE, unnamed({ dryRun: true, ...options }));
  let first: ImportReport;
  beforeEach(async () => {
    first = await importText(head, MAY, unnamed({ splitBy: 'account', redirect: { A1: 'Scalper' } }));
  });

  test('for the whole of the next file, through a rename and a merge', async () => {
    const [scalper, other] = first.strategies.map(({ id }) => ({ id: id! }));
    await changeStrategy(head, scalper, { name: 'Opening drive' });
    const heir = await addStrategy(head, 'Swing');
    await head.call('POST /api/v1/strategies/{id}/merge', {
      params: other,
      body: { into: heir.name, reason: 'One idea' },
    });
    const report = await preview();
    expect(sent(report)).toEqual(['C3: C3', 'A1: Opening drive', 'B2: Swing']);
    expect(report.split?.remembered).toBe(true);
    expect(report.remarks.join()).toContain('as you chose');
  });

  test('unless it is overridden, or someone else imports', async () => {
    expect((await preview({ strategy: 'Other' })).split).toBeNull();
    expect((await preview({}, await person('trader'))).split).toBeNull();
    expect(sent(await preview({ redirect: { A1: 'New' } }))).toContain('A1: New');
    await importText(head, JUNE, unnamed({ splitBy: 'none' }));
    expect((await preview()).split).toBeNull();
  });

  test('until its import is undone', async () => {
    await undoImport(head, first);
    expect((await preview()).split).toBeNull();
  });
});

describe('MetaTrader', () => {
  function statement(...orders: [ticket: number, opened: string, pnl: number, magic: string, comment: string][]) {
    const blank = Array<string>(9).fill('');
    return html([
      ['Account: 77', 'Currency: USD'],
      'Ticket,Open Time,Type,Size,Item,Price,S / L,T / P,Close Time,Price,Commission,Taxes,Swap,Profit'.split(','),
      ...orders.flatMap(([ticket, opened, pnl, magic, comment]) => [
        [ticket, `2025.05.01 ${opened}:00`, 'buy', 1, 'eurusd', 1, 0, 0, `2025.05.02 10:00:${ticket}`, 1, 0, 0, 0, pnl],
        [...blank, magic, comment, '', ''],
      ]),
    ]);
  }
  const ORDERS = statement(
    [11, '09:00', 5, '7', 'Grid[tp]'],
    [12, '09:01', -2, '7', 'Grid[sl]'],
    [13, '09:02', 9, '7', 'to #14'],
    [14, '09:02', -1, '7', 'from #13[sl]'],
    [15, '09:03', 4, '8', 'Trend'],
    [16, '09:04', -3, '', '[sl]'],
  );

  test.each([
    ['magic', '7', '8'],
    ['comment', 'Grid', 'Trend'],
  ])('orders stay with their EA when split by %s', async (splitBy, one, other) => {
    await importText(head, ORDERS, { splitBy });
    expect(await records(head)).toEqual({
      [`S - ${one}`]: '2-1-0 11 USD',
      [`S - ${other}`]: '1-0-0 4 USD',
      S: '0-1-0 -3 USD',
    });
  });

  const DEALS = [
    'Time,Deal,Symbol,Type,Direction,Volume,Price,Order,Commission,Swap,Profit,Balance,Comment'.split(','),
    ['2025.05.01 09:00:00', 1, 'EURUSD', 'buy', 'in', 1, 1, 21, 0, 0, 0, 0, 'Grid'],
    ['2025.05.01 10:00:00', 2, 'EURUSD', 'sell', 'out', 1, 1, 22, 0, 0, -4, 0, 'sl 1.0842'],
  ];
  const POSITIONS = [
    'Time,Position,Symbol,Type,Volume,Price,S / L,T / P,Time,Price,Commission,Swap,Profit'.split(','),
    ['2025.05.01 09:00:00', 21, 'EURUSD', 'buy', 1, 1, '', '', '2025.05.01 10:00:00', 1, 0, 0, -4],
  ];

  test.each([[DEALS], [[...POSITIONS, ...DEALS]]])('a position takes the comment of its opening deal', async (rows) => {
    expect(sent(await importText(head, html(rows), { splitBy: 'comment' }))).toEqual(['Grid: S - Grid']);
  });

  test("a table's rows of one position stay together", async () => {
    const table = csv(
      'closed_at,pnl,position_id,comment',
      '2025-05-01 10:00:01,5,1,Grid',
      '2025-05-01 10:00:02,-1,1,tp 1.0842',
      '2025-05-01 10:00:03,2,2,Trend [tp 1.09]',
    );
    await importText(head, table, { splitBy: 'comment' });
    expect(await records(head)).toEqual({ 'S - Grid': '1-0-0 4 USD', 'S - Trend': '1-0-0 2 USD' });
  });
});

test('a split by symbol keeps the months of a future together', async () => {
  const rolled = ninjaTrader(['A1', 13, 1], ['A1', 14, 2, 'NQ SEP25'], ['A1', 15, 4, 'MNQ JUN25']);
  await importText(head, rolled, unnamed({ splitBy: 'symbol' }));
  expect(await records(head)).toEqual({ 'May - NQ': '2-0-0 3 USD', 'May - MNQ': '1-0-0 4 USD' });
});

describe('a fee rate', () => {
  const TRADOVATE = csv(
    'symbol,buyFillId,sellFillId,qty,pnl,boughtTimestamp,soldTimestamp',
    'MNQM5,1,2,3,$2.00,06/19/2025 09:00:01,06/19/2025 09:10:01',
    'ESM5,3,4,1,$50.00,06/19/2025 10:00:01,06/19/2025 10:10:01',
  );

  test('is offered, and not asked for', async () => {
    expect(await importText(head, TRADOVATE)).toMatchObject({
      netPnl: { USD: '52' },
      withoutFees: ['MNQ', 'ES'],
    });
  });

  test('is charged on each contract, in and out', async () => {
    const report = await importText(head, TRADOVATE, { feeRate: { mnq: '0.37', '*': '2' } });
    // 2 - 3 x 2 x 0.37, and 50 - 1 x 2 x 2.
    expect(await records(head)).toEqual({ S: '1-1-0 45.78 USD' });
    expect(report.remarks).toEqual(['The file has no fees, so 6.22 is taken off at your rate.']);
  });

  test('is not charged on top of fees', async () => {
    const report = await importText(head, MAY, { feeRate: { '*': '2' } });
    expect([report.netPnl, report.withoutFees]).toEqual([{ USD: '22' }, undefined]);
    expect(report.remarks.join()).toContain('not used');
  });
});
