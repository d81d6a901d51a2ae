import { describe, expect, test } from 'vitest';
import { likelyChoice, type Answer } from '../../../lib/domain/questions';
import { HEAD_ROWS } from '../../../lib/importers/table';
import { askedOf, readFills } from './fills';

async function currenciesIn(lines: string[], options: Answer & { currency?: string } = {}) {
  const read = await readFills(lines, options);
  return [...(read?.rows.map(({ currencies }) => currencies?.join()) ?? []), ...(read?.bad ?? [])];
}

function refusal(words: string) {
  return expect.toSatisfy((bad: unknown) => JSON.stringify(bad).includes(words));
}

describe('exchanges', () => {
  const on = (...rows: string[]) => [
    'Date,Side,Qty,Symbol,Exchange,Price',
    ...rows.map((row) => `2025-03-03,Buy,2,${row}`),
  ];

  test('give the currency of a row that names none', async () => {
    const lines = on(
      'INFY,NSE,1500',
      'NSE:TCS,,3500',
      'SBIN.NS,,800',
      'SHOP,TSX,$150',
      'AAPL,NASDAQ,200',
      'AAPL,DARK,200',
    );
    expect(await currenciesIn(lines)).toEqual(['INR', 'INR', 'INR', 'CAD', 'USD', undefined]);
  });

  test('refuse a currency that is not settled, or that goes against the one named', async () => {
    expect(await currenciesIn(on('VOD,LSE,70'))).toEqual([refusal('does not settle its currency')]);
    expect(await currenciesIn(on('VOD,LSE,70', 'AAPL,NASDAQ,200'), { currency: 'GBX' })).toEqual([
      'GBX',
      refusal('in USD, but the import names GBX'),
    ]);
  });

  test('show that a ticker is a future, or that an option is not American', async () => {
    const read = await readFills(on('ZQX,CBOT,95', 'NYMEX:QQZ,,70', 'INFY 27MAR25 1500 CALL,NFO,20', 'ZQY,NYSE,95'));
    expect(read?.fills.map((fill) => fill.split(' x')[1])).toEqual(['?', '?', '?', '1']);
    expect(read?.rows[2]?.currencies).toEqual(['INR']);
  });
});

describe('a ticker is not taken for a share', () => {
  test('beside a future that is named without its month', async () => {
    const beside = (symbol: string) =>
      readFills(['Date,Symbol,Side,Qty,Price', '2025-03-03,ZQX,Buy,1,95', `2025-03-03,${symbol},Buy,1,95`]);
    expect((await beside('MNQ'))?.fills[0]).toBe('1 ZQX @ 95 x?');
    for (const symbol of ['MNQH5', 'CL', 'GOLD']) expect((await beside(symbol))?.fills[0]).toBe('1 ZQX @ 95 x1');
  });

  test('under a class that is not known', async () => {
    const rows = ['AAPL,Stock', 'MSFT,Stock', 'ZQX,Commodity'].map((row) => `2025-03-03,${row},Buy,1,95`);
    const read = await readFills(['Date,Symbol,Asset class,Side,Qty,Price', ...rows]);
    expect(read?.fills).toEqual(['1 AAPL @ 95 x1', '1 MSFT @ 95 x1', '1 ZQX @ 95 x?']);
  });

  test('with an expiry, although its amount is quantity times price', async () => {
    const read = await readFills([
      'Date,Symbol,Expiry,Side,Qty,Price,Amount',
      '2025-03-03,ZINC,2025-03-28,Buy,2,250,500',
    ]);
    expect(read?.fills).toEqual(['2 ZINC 2025-03-28 @ 250 x?']);
  });
});

describe('amounts and fees in a currency of their own', () => {
  test('an amount in pounds is no multiplier for a price in pence', async () => {
    const read = await readFills(['Date,Symbol,Qty,Price,Currency,Value GBP', '2025-03-03,ACME PLC,-100,900,GBX,900']);
    expect(read?.fills).toEqual(['-100 ACME PLC @ 900 x?']);
  });

  test('columns named after the amounts that they are for', async () => {
    const read = await readFills([
      'Action,Time,Ticker,No. of shares,Price / share,Currency (Price / share),Exchange rate,Total,Currency (Total),Stamp duty,Currency (Stamp duty)',
      'Market buy,2025-03-03 10:00:00,ACME,100,800,GBX,100,804,GBP,4,GBP',
    ]);
    expect(read?.fills).toEqual(['100 ACME @ 800 x1 fee 400']);
  });

  test.each([
    ['Number,,Price,,Local value,,Value,,Fee', '-10,USD,20,USD,200,EUR,199.5,EUR,2'],
    ['Quantity,Price,,Local value,,Value,,Fee,', '-10,20,USD,200,USD,199.5,EUR,2,EUR'],
    ['Quantity,Price,,Local value,,Value EUR,FX fee,Other fees EUR', '-10,20,USD,200,USD,199.5,2,1'],
  ])('columns with no heading, in %s', async (headings, row) => {
    const lines = [`Date,Product,${headings}`, `2025-03-03,ACME INC,${row}`];
    const [question, ...others] = await askedOf(lines);
    expect([question?.text, others]).toEqual([expect.stringContaining('Fees are paid in EUR'), []]);
    const read = await readFills(lines, question?.choices[0]?.answer);
    expect(read?.rows).toMatchObject([{ currencies: ['USD'], cash: 20_000_000_000n, fee: 0n }]);
  });

  test('a fee that is a round share of the coins bought is asked about', async () => {
    const paying = (fee: string) => [
      'Spot Pairs,Direction,Filled Value,Filled Price,Filled Quantity,Fees,Timestamp (UTC)',
      `ABCUSDT,BUY,147.4,7.37,20,${fee},2025-03-03 10:00:00`,
    ];
    const [question] = await askedOf(paying('0.02'));
    const [inCoin, inCash] = [likelyChoice(question!), question?.choices[1]];
    expect((await readFills(paying('0.02'), inCoin?.answer))?.fills).toEqual(['19.98 ABCUSDT @ 7.37 x1 fee 0.1474']);
    expect((await readFills(paying('0.02'), inCash?.answer))?.fills).toEqual(['20 ABCUSDT @ 7.37 x1 fee 0.02']);
    expect((await readFills(paying('0.1474')))?.fills).toEqual(['20 ABCUSDT @ 7.37 x1 fee 0.1474']);
  });
});

describe('costs that are easy to miss', () => {
  test('one that only the net amount shows', async () => {
    const read = await readFills([
      'T/D,S/D,Symbol,Side,Qty,Price,Comm,Gross Proceeds,Net Proceeds',
      '2025-03-03,2025-03-04,ACME,S,100,20,1,2000,1998.7',
    ]);
    expect(read?.rows).toMatchObject([{ cash: 199_970_000_000n, fee: 100_000_000n }]);
  });

  test('a cent that the amount already has in it counts once', async () => {
    const read = await readFills(['Date,Symbol,Side,Qty,Price,Fee,Amount', '2025-03-03,ACME,S,5,20.045,0.01,100.22']);
    expect(read?.rows).toMatchObject([{ cash: 10_023_000_000n, fee: 1_000_000n }]);
  });

  test.each([
    ['0,0.3', /"ECN Remove".* could change the result/],
    ['-1,0', /How does "Comm" write a cost/],
  ])('one that starts after the first rows: %s', async (costs, text) => {
    const row = '2025-03-03,ACME,B,100,20';
    const lines = ['Date,Symbol,Side,Qty,Price,Comm,ECN Remove', ...Array<string>(HEAD_ROWS).fill(`${row},0,0`)];
    const questions = await askedOf([...lines, `${row},${costs}`]);
    expect(questions).toMatchObject([{ text: expect.stringMatching(text) }]);
    expect(
      (await readFills([...lines, `${row},${costs}`], questions[0]?.choices[1]?.answer))?.rows.at(-1)?.fee,
    ).toBeGreaterThan(0n);
  });
});

test('a filled order with no quantity is refused, and not taken for a cancelled one', async () => {
  const rows = ['Filled', 'Cancelled'].map((status) => `2025-03-03,ACME,Buy,${status},,20`);
  const read = await readFills([
    'Date,Symbol,Side,Status,Fill Qty,Fill Price',
    '2025-03-03,ACME,Buy,Filled,5,20',
    ...rows,
  ]);
  expect(read).toMatchObject({ skipped: ['cancelled'], bad: [refusal('has no quantity')] });
});

test('a side may come with its kind of order, or start a description', async () => {
  const rows = ['BUY - MARKET', 'SELL - LIMIT', 'Bought 5 ACME @ 20', 'Sold 5 ACME @ 20'];
  const read = await readFills([
    'Date,Ticker,Type,Quantity,Price',
    ...rows.map((side) => `2025-03-03,ACME,${side},5,20`),
  ]);
  expect(read?.fills.map((fill) => fill.split(' ')[0])).toEqual(['5', '-5', '5', '-5']);
});
