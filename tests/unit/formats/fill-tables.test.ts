import { describe, expect, test } from 'vitest';
import { likelyChoice, withAnswer, type Answer } from '../../../lib/domain/questions';
import { askedOf, readFills } from './fills';

/** Reads a file after giving each of its questions the first answer offered. */
async function answered(lines: string[], ...about: RegExp[]) {
  const questions = await askedOf(lines);
  expect(questions.map(({ text }) => text)).toEqual(about.map((pattern) => expect.stringMatching(pattern)));
  const answers = questions.map((question) => (likelyChoice(question) ?? question.choices[0]!).answer);
  return readFills(lines, answers.reduce<Answer>(withAnswer, {}));
}

describe('fills or closed trades', () => {
  const heading = 'Date,Symbol,Side,Qty,Price,P&L';

  test('rows that each have a result, or an entry and an exit, are closed trades', async () => {
    expect(
      await readFills([heading, '2025-03-03,AAPL,Buy,5,200,30', '2025-03-04,AAPL,Sell,5,190,-20']),
    ).toBeUndefined();
    expect(
      await readFills(['Date,Symbol,Side,Qty,Entry price,Exit price', '2025-03-03,AAPL,Buy,5,200,206']),
    ).toBeUndefined();
  });

  test('a result on only some rows could be either', async () => {
    const lines = [heading, '2025-03-03,AAPL,Buy,5,200,0', '2025-03-04,AAPL,Sell,5,190,-50'];
    const read = await answered(lines, /What is each row/);
    expect(read?.rows.map(({ realised }) => realised)).toEqual([0n, -5_000_000_000n]);
    expect(await readFills(lines, { mapping: { 'P&L': 'pnl' } })).toBeUndefined();
  });

  test('a column of figures that nothing explains is asked about', async () => {
    const [question] = await askedOf(['Date,Symbol,Side,Qty,Price,Ergebnis', '2025-03-03,AAPL,Buy,5,200,-30']);
    expect(question?.choices.map(({ answer }) => answer.mapping?.Ergebnis)).toEqual(
      expect.arrayContaining(['pnl', 'fees']),
    );
  });

  test('a column that names the month is the symbol, before one that names only the root', async () => {
    const read = await readFills(['Date,Symbol,Contract,Side,Qty,Price', '2025-03-03,CL,CLJ5,Buy,1,68.5']);
    expect(read?.fills).toEqual(['1 CLJ5 @ 68.5 x1000']);
  });

  test('any headings can be mapped', async () => {
    const mapping = { a: 'filled_at', b: 'symbol', c: 'quantity', d: 'price' } as const;
    const read = await readFills(['a,b,c,d', '2025-03-03,ESH5,2,6000.25', '2025-03-04,ESH5,-2,6001'], { mapping });
    expect(read?.fills).toEqual(['2 ESH5 @ 6000.25 x50', '-2 ESH5 @ 6001 x50']);
  });
});

describe('values', () => {
  const table = (...rows: string[]) => [
    'Time,Symbol,Side,Quantity,Price',
    ...rows.map((row) => `2025-03-03 10:00,${row}`),
  ];

  test('prices in fractions, on another scale, and very small', async () => {
    const read = await readFills(
      table(
        "ZNH5,B,1,110'165",
        'ZBH5,S,1,118-08',
        "ZCH5,B,1,450'2",
        'ESH5,B,1,600025',
        'PEPE,B,0.30000000000000004,0.000000001234',
      ),
    );
    expect(read?.fills).toEqual([
      '1 ZNH5 @ 110.515625 x1000',
      '-1 ZBH5 @ 118.25 x1000',
      '1 ZCH5 @ 450.25 x50',
      '1 ESH5 @ 600025 x?',
      '0.3 PEPE @ 0.000000001234 x1',
    ]);
  });

  test('rows that cannot be fills are refused, each with its column', async () => {
    const read = await readFills(
      table(
        'AAPL,Buy,1,2.5',
        'AAPL,Hold,1,2',
        'AAPL,Buy,-1,2',
        'AAPL,Buy,1,',
        ',Buy,1,2',
        'BTCUSD_PERP,Buy,1,2',
        "ZNH5,B,1,110'35",
      ),
    );
    expect(read?.bad.map(({ column }) => column)).toEqual(['Side', 'Quantity', 'Price', 'Symbol', 'Symbol', 'Price']);
  });

  test('Long beside a closing mark is asked about', async () => {
    const lines = [
      'Time,Symbol,Side,Action,Qty,Price',
      '2025-03-03,AAPL,Long,Open,1,200',
      '2025-03-04,AAPL,Long,Close,1,201',
    ];
    expect((await answered(lines, /closing row that has Long/))?.fills).toEqual([
      '1 AAPL @ 200 x1',
      '-1 AAPL @ 201 x1',
    ]);
  });

  test("Tradovate's time in UTC is read wherever its local time stands", async () => {
    const read = await readFills([
      'Timestamp,Price,_timestamp,_price,Fill ID,B/S,Quantity,_tickSize,Contract',
      "03/04/2025 01:00:00,110'16,2025-03-03 16:00:00.000Z,110.5,7, Buy,1,0.015625,ZNM5",
    ]);
    expect(read).toMatchObject({ times: ['2025-03-03T16:00:00'], fills: ['1 ZNM5 @ 110.5 x1000'] });
  });

  test('negative fees, and a total beside its parts, are asked about', async () => {
    const lines = [
      'Time,Symbol,Qty,Price,Commission,Exchange fee,Total fees',
      '2025-03-03,AAPL,-1,200,1.00,0.25,-1.25',
    ];
    expect((await answered(lines, /How does "Total fees" write/, /include/))?.fills).toEqual([
      '-1 AAPL @ 200 x1 fee 1.25',
    ]);
  });

  test('a cash amount shows a multiplier, and is asked about where it fits none', async () => {
    const heading = 'Time,Symbol,Side,Qty,Price,Fee,Amount';
    expect((await readFills([heading, '2025-03-03,KCH5,Buy,2,380.15,5,-285117.50']))?.fills).toEqual([
      '2 KCH5 @ 380.15 x375 fee 5',
    ]);
    await answered([heading, '2025-03-03,AAPL,Buy,2,3.15,1,-631'], /not its quantity times its price/);
  });

  test('an order counts for what was filled, at its fill price and time', async () => {
    const read = await readFills([
      'Submitted at,Filled at,Symbol,Side,Qty,Filled qty,Limit price,Filled avg price,Status',
      '2025-03-03 10:00,2025-03-03 10:05,AAPL,buy,10,4,201,200.5,canceled',
      '2025-03-03 11:00,,AAPL,sell,4,0,210,,expired',
    ]);
    expect(read).toMatchObject({
      fills: ['4 AAPL @ 200.5 x1'],
      times: ['2025-03-03T10:05:00'],
      skipped: ['cancelled'],
    });
  });

  test('orders that do not say what was filled are asked about', async () => {
    const lines = ['Time,Symbol,Side,Qty,Price,Status', '2025-03-03 10:00,AAPL,buy,10,201,Partially filled'];
    expect((await askedOf(lines))[0]?.text).toMatch(/may be the limit/);
    expect((await askedOf(lines, { mapping: { Price: 'price' } }))[0]?.text).toMatch(
      /"Partially filled".*whole quantity/,
    );
  });
});

describe("tables shaped like brokers' exports", () => {
  test('thinkorswim: one table of a statement, with legs under their spread', async () => {
    const read = await readFills([
      'Account Order History',
      'Notes,,Time Placed,Spread,Side,Qty,Pos Effect,Symbol,Exp,Strike,Type,PRICE,,TIF,Status',
      ',,3/3/25 09:40:00,STOCK,BUY,+7,TO OPEN,IBM,,,STOCK,250,LMT,DAY,CANCELED',
      'Account Trade History',
      ',Exec Time,Spread,Side,Qty,Pos Effect,Symbol,Exp,Strike,Type,Price,Net Price,Order Type',
      ',3/4/25 09:41:07,VERTICAL,SELL,-2,TO OPEN,IBM,21 MAR 25,250,PUT,4.10,1.50,LMT',
      ',,,BUY,+2,TO OPEN,IBM,21 MAR 25,245,PUT,2.60,CREDIT,',
      ',3/3/25 10:00:00,STOCK,BUY,+10,TO OPEN,CL,,,STOCK,91.5,91.5,MKT',
      ',3/3/25 09:00:00,FUTURE,SELL,-1,TO CLOSE,/MESH25,MAR 25,,FUTURE,5900.25,5900.25,MKT',
      'Equities',
      'Symbol,Description,Qty,Trade Price',
      'CL,COLGATE,+10,91.5',
    ]);
    expect(read).toMatchObject({
      fills: [
        '-2 IBM250321P00250000 @ 4.1 x100',
        '2 IBM250321P00245000 @ 2.6 x100',
        '10 CL @ 91.5 x1',
        '-1 MESH5 @ 5900.25 x5',
      ],
      bad: [],
    });
    expect(read?.times[1]).toBe('2025-03-04T09:41:07');
  });

  test('tastytrade: prices that are cash for a contract', async () => {
    const read = await readFills([
      'Date,Type,Sub Type,Action,Symbol,Instrument Type,Description,Value,Quantity,Average Price,Commissions,Fees,Multiplier,Root Symbol,Underlying Symbol,Expiration Date,Strike Price,Call or Put,Order #,Currency',
      '2025-03-21T16:00:00-0400,Receive Deliver,Expiration,SELL_TO_CLOSE,IBM   250321P00245000,Equity Option,Removal,0.00,2,0.00,--,0.00,100,IBM,IBM,3/21/25,245,PUT,,USD',
      '2025-03-04T09:41:07-0500,Trade,Buy to Open,BUY_TO_OPEN,IBM   250321P00245000,Equity Option,Bought,-520.00,2,-260.00,-2.00,-0.26,100,IBM,IBM,3/21/25,245,PUT,7,USD',
      '2025-03-03T09:00:00-0500,Trade,Buy,BUY,/MESH5,Future,Bought,0.00,1,0.00,-0.75,-0.65,1,,,3/21/25,,,6,USD',
      '2025-03-01T09:00:00-0500,Money Movement,Deposit,,,,Wire,"1,000.00",0,,--,0.00,,,,,,,,USD',
    ]);
    expect(read).toMatchObject({
      fills: ['-2 IBM250321P00245000 @ 0 x100', '2 IBM250321P00245000 @ 2.6 x100 fee 2.26'],
      skipped: ['cash'],
      bad: [{ line: 4, column: 'Instrument Type' }],
    });
  });

  test('Robinhood: options named in the description, an expiry and a split', async () => {
    const read = await answered(
      [
        'Activity Date,Process Date,Settle Date,Instrument,Description,Trans Code,Quantity,Price,Amount',
        '3/21/2025,3/21/2025,3/24/2025,IBM,Option Expiration for IBM 3/21/2025 Put $245.00,OEXP,1S,,',
        '3/14/2025,3/14/2025,3/14/2025,NVDA,NVIDIA,SPL,9,,',
        '3/13/2025,3/13/2025,3/14/2025,NVDA,NVIDIA,Buy,1,$900.00,($900.00)',
        '3/13/2025,3/13/2025,3/14/2025,IBM,IBM 3/21/2025 Put $245.00,BTO,1,$2.60,($260.04)',
        '3/12/2025,3/12/2025,3/12/2025,IBM,Cash Div,CDIV,,,$4.00',
        ',,,,For information only.,,,,',
      ],
      /"OEXP".*ends an option/,
      /"SPL".*changes a holding/,
    );
    expect(read).toMatchObject({ fills: ['1 IBM250321P00245000 @ 2.6 x100'], bad: [] });
    expect(read?.rows[0]?.cash).toBe(26_004_000_000n);
  });

  test.each<[string, string[], string[]]>([
    [
      'Schwab',
      [
        'Date,Action,Symbol,Description,Quantity,Price,Fees & Comm,Amount',
        '03/17/2025 as of 03/14/2025,Sell to Open,IBM 03/21/2025 245.00 P,PUT IBM $245 EXP 03/21/25,2,$2.60,$1.32,$518.68',
        '03/14/2025,Buy,GE,GE AEROSPACE,10,$190.00,,"-$1,900.00"',
        '03/13/2025,Qualified Dividend,GE,GE AEROSPACE,,,,$3.60',
        '03/13/2025,MoneyLink Transfer,,Tfr,,,,$500.00',
        'Transactions Total,,,,,,,-$877.72',
      ],
      ['-2 IBM250321P00245000 @ 2.6 x100 fee 1.32', '10 GE @ 190 x1'],
    ],
    [
      'Fidelity',
      [
        'Run Date,Action,Symbol,Description,Type,Quantity,Price ($),Commission ($),Fees ($),Accrued Interest ($),Amount ($),Cash Balance ($),Settlement Date',
        '03/17/2025,YOU SOLD OPENING TRANSACTION PUT (IBM),-IBM250321P245,PUT (IBM) MAR 21 25 $245,Margin,-2,2.6,1.3,0.04,,518.66,900.10,03/18/2025',
        '03/14/2025,YOU BOUGHT PROSHARES DIVIDEND ETF (NOBL) (Cash),NOBL,PROSHARES,Cash,10,100,,,,-1000,381.44,03/17/2025',
        '03/13/2025,DIVIDEND RECEIVED (NOBL),NOBL,PROSHARES,Cash,0.000,,,,,4.10,1381.44,',
        '"Date downloaded 03/20/2025 9:00 am"',
      ],
      ['-2 IBM250321P00245000 @ 2.6 x100 fee 1.34', '10 NOBL @ 100 x1'],
    ],
    [
      'E*TRADE',
      [
        'TransactionDate,TransactionType,SecurityType,Symbol,Quantity,Amount,Price,Commission,Description',
        "03/17/25,Sold Short,OPTN,IBM Mar 21 '25 $245 Put,-2,518.66,2.6,1.34,PUT IBM",
        '03/14/2025,Bought,EQ,F,10,-100,10,0,FORD',
      ],
      ['-2 IBM250321P00245000 @ 2.6 x100 fee 1.34', '10 F @ 10 x1'],
    ],
    [
      'DAS',
      [
        'TradeID,OrderID,Trader,Account,Branch,route,B/S,SHORT,Market,symb,qty,price,time',
        '501,77,T1,A1,B,ARCA,SS,Y,Lmt,TSLA,100,250.1,03/14/25 09:31:02',
      ],
      ['-100 TSLA @ 250.1 x1'],
    ],
    [
      'Zerodha',
      [
        'symbol,isin,trade_date,exchange,segment,series,trade_type,auction,quantity,price,trade_id,order_id,order_execution_time',
        'RELIANCE,INE002A01018,2025-03-14,NSE,EQ,EQ,buy,false,5.000000,1250.500000,8801,1300001,2025-03-14T09:20:11',
      ],
      ['5 RELIANCE @ 1250.5 x1'],
    ],
    [
      'Coinbase',
      [
        'portfolio,trade id,product,side,created at,size,size unit,price,fee,total,price/fee/total unit',
        'default,9001,ETH-USD,BUY,2025-03-14T09:20:11.120Z,0.5,ETH,2000.00,4.00,-1004.00,USD',
      ],
      ['0.5 ETHUSD @ 2000 x1 fee 4'],
    ],
    [
      'Kraken',
      [
        'txid,ordertxid,pair,time,type,ordertype,price,cost,fee,vol,margin,misc,ledgers',
        'TA-1,OA-1,XXBTZEUR,2025-03-14 09:20:11.6798,sell,limit,80000.0,160.00,0.40,0.002,0.0,,LA-1',
      ],
      ['-0.002 BTCEUR @ 80000 x1 fee 0.4'],
    ],
    [
      'Bybit',
      [
        'Contracts,Filled Type,Direction,Filled Qty,Filled Price,Order Price,Fee Rate,Fees Paid,Order Type,Transaction ID,Transaction Time(UTC+0)',
        'ETHUSDT,Funding,Sell,2,2010,0,0.0001,0.402,--,b2,2025-03-14 16:00:00',
        'ETHUSDT,Trade,Buy,2,2000.5,2001,0.00055,2.2,Limit,b1,2025-03-14 09:20:11',
      ],
      ['2 ETHUSDT @ 2000.5 x? fee 2.2'],
    ],
    [
      'OKX',
      [
        'UID:1,Account Type:Main,Time Zone:UTC+8',
        'id,Order id,Time,Trade Type,Symbol,Action,Amount,Trading Unit,Filled Price,PnL,Fee,Fee Unit,Position Change,Position Balance,Balance Change,Balance,Balance Unit',
        '5,6,2025-03-14 09:20:11,Swap,ETH-USDT-SWAP,Open short,20,cont,2000.5,0,-2,USDT,0,0,-2,98,USDT',
      ],
      ['-20 ETHUSDT-SWAP @ 2000.5 x? fee 2'],
    ],
    [
      'Tradovate orders',
      [
        'orderId,Account,B/S,Contract,Product,avgPrice,filledQty,Fill Time,Status,Quantity',
        '1,A1, Buy,MGCZ5,MGC,3900.3,2,11/03/2025 12:01:08, Filled,2',
        '2,A1, Sell,MGCZ5,MGC,,,, Canceled,2',
      ],
      ['2 MGCZ5 @ 3900.3 x10'],
    ],
  ])('%s', async (_, lines, fills) => {
    expect(await readFills(lines)).toMatchObject({ fills, bad: [] });
  });

  test('Binance spot: a fee in the coin comes off the holding, and one in a third coin is asked about', async () => {
    const read = await answered(
      [
        'Date(UTC),Pair,Side,Price,Executed,Amount,Fee',
        '2025-03-15 10:00:00,DOGEUSDT,SELL,0.25,499.5DOGE,124.875USDT,0.0002BNB',
        '2025-03-14 10:00:00,DOGEUSDT,BUY,0.2,500DOGE,100.00USDT,0.5DOGE',
      ],
      /Fees are paid in BNB/,
    );
    expect(read?.fills).toEqual(['-499.5 DOGEUSDT @ 0.25 x1', '499.5 DOGEUSDT @ 0.2 x1 fee 0.1']);
    expect(read?.remarks.join()).toMatch(/BNB/);
  });
});
