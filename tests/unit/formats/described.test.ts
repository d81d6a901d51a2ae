import { describe, expect, test } from 'vitest';
import { FORMATS } from '../../../lib/importers/formats';
import { lines, open, page, read, workbook, zip } from './files';

describe('cTrader', () => {
  const SCALE_OUT = [
    'ID,Order ID,Symbol,Opening Direction,Closing Direction,Opening Time (UTC+4),Closing Time (UTC+4),Entry Price,Closing Price,Closing Quantity,Swap,Commission,Gross USD,Net USD,Balance USD,Pips',
    'DID101,OID201,EURUSD,Buy,Sell,17/03/2025 10:00:01.120,17/03/2025 11:00:02.300,1.0800,1.0810,1 Lots,0.00,-6.00,100.00,94.00,10 094.00,10',
    'DID102,OID202,EURUSD,Sell,Buy,18/03/2025 10:00:01.120,18/03/2025 10:30:00.000,1.0800,1.0795,0.5 Lots,0.00,-3.00,25.00,22.00,10 116.00,5',
    'DID103,OID203,EURUSD,Sell,Buy,18/03/2025 10:00:01.120,19/03/2025 02:00:00.000,1.0800,1.1040,0.5 Lots,-1.50,-3.00,-1 200.00,-1 204.50,8 911.50,-240',
  ];

  test.each([
    ['CSV', lines(...SCALE_OUT)],
    ['a workbook', workbook({ Records: SCALE_OUT.map((row) => row.split(',')) })],
    [
      'full-width brackets',
      lines(...SCALE_OUT)
        .replaceAll('(', '（')
        .replaceAll(')', '）'),
    ],
    ['reversed columns', lines(...SCALE_OUT.map((row) => row.split(',').reverse().join()))],
    ['a file with no net column', lines(...SCALE_OUT.map((row) => row.split(',').toSpliced(13, 1).join()))],
  ])('partial closes are one position, in %s', async (_, content) => {
    const file = await read(content);
    expect(file).toMatchObject({ format: 'cTrader', pnls: ['94', '22', '-1204.5'], positions: 2 });
    expect(file.trades[2]).toMatchObject({
      closed: '2025-03-18T22:00',
      side: 'short',
      fees: '4.5',
      currency: 'USD',
      externalId: '103',
    });
  });

  test('a statement is read as far as its sums, and its other tables are no trades', async () => {
    const file = await read(
      lines(
        'Deals',
        'Symbol,Opening direction,Closing time (UTC-3:30),Net EUR,Balance EUR',
        'GER40,Buy,03 Mar 2025 09:00:00.000,12.50,512.50',
        'GER40,Sell,04 Mar 2025 09:00:00.000,-2.50,510.00',
        ',,,10.00,',
        'Positions',
        'Symbol,Direction,Created (UTC-3:30),Net EUR',
        'GER40,Buy,05 Mar 2025 09:00:00.000,99.00',
        'Transactions',
        'ID,Transaction type,Time (UTC-3:30),Gross EUR',
        'TID1,Deposit,01 Mar 2025 09:00:00.000,500',
      ),
    );
    expect(file).toMatchObject({ pnls: ['12.5', '-2.5'], ownTotal: '10', bad: [] });
    expect(file.skipped).toEqual({ totals: 1, open: 1, cash: 1 });
    expect(file.trades[0]).toMatchObject({ closed: '2025-03-03T12:30', currency: 'EUR', stage: 'live' });
  });

  test('an HTML statement of a demo account is paper', async () => {
    const file = page([
      'Account type :|Demo',
      'Totals|ID|Symbol|Opening direction|Closing time (UTC+0)|Net GBP',
      '|7|UK100|Sell|13/03/2025 09:00:00.000|1.25',
    ]);
    expect((await read(file)).trades).toMatchObject([{ pnl: '1.25', stage: 'paper', externalId: null }]);
  });

  test('a deal that has lost its time is not taken for the sums', async () => {
    const file = lines('Symbol,Opening direction,Closing time,Net USD', 'X,Buy,2025-03-03,1', 'X,Buy,,5');
    expect(await read(file)).toMatchObject({ bad: [{ line: 3 }], ownTotal: null });
  });
});

describe('TradeZella', () => {
  const HEADER =
    'Account Name,Close Date,Close Time,Gross P&L,Net P&L,Open Date,Open Time,Side,Status,Symbol,Zella Score';
  const row = (zone: string, status = 'Win') =>
    `Main,2025-03-03,10:00:00 ${zone},20.0,17.5,2025-03-03,09:00:00 ${zone},short,${status},ES,50`;

  test("reads net P&L in the time's own zone, and leaves out open trades", async () => {
    expect(await read(lines(HEADER, row('EST'), row('EST', 'Open')))).toMatchObject({
      format: 'TradeZella',
      trades: [{ pnl: '17.5', fees: '2.5', side: 'short', closed: '2025-03-03T15:00', account: 'Main' }],
      skipped: { open: 1 },
    });
  });

  test("a zone's name with several meanings gives way to the import's zone", async () => {
    const { trades } = await read(lines(HEADER, row('CST')), { timezone: 'America/Chicago' });
    expect(trades).toMatchObject([{ closed: '2025-03-03T16:00' }]);
  });

  test("a day's trades are not one position when the times are left out", async () => {
    const rows = [100, -30].map((pnl) => `2025-03-03,2025-03-03,ES,long,${pnl},1`);
    expect((await read(lines('Open Date,Close Date,Symbol,Side,Net P&L,Zella Score', ...rows))).positions).toBe(2);
  });
});

describe('Bybit', () => {
  test('a sell closes a long, and each contract settles in its own currency', async () => {
    const { trades } = await read(
      lines(
        'UID: 1,Company Name: ,Country: ',
        'Contracts,Trade Type,Realized P&L,Exit Type,Filled/Settlement Time(UTC+0),Create Time',
        'ADAUSDT,SELL,1.50000000000000000000,Trade,10:00 2025-03-03,09:59 2025-03-03',
        'ETHPERP,BUY,-2,Liquidation,11:00 2025-03-03,11:00 2025-03-03',
        'BTCUSD,BUY,0.0004,Trade,12:00 2025-03-03,12:00 2025-03-03',
      ),
      { timezone: 'Asia/Tokyo' },
    );
    expect(trades).toMatchObject([
      { pnl: '1.5', side: 'long', currency: 'USDT', closed: '2025-03-03T10:00', openedAt: null },
      { pnl: '-2', side: 'short', currency: 'USDC' },
      { pnl: '0.0004', currency: 'BTC' },
    ]);
  });

  test.each([
    [
      'Contracts,Closing Direction,Closed P&L,Exit Type,Trade Time(UTC+0)',
      'ADAUSDT,Close Short,9.5,Trade,2025-03-03 10:00:00',
      { side: 'short', fees: null },
    ],
    [
      'Market,Order Quantity,Opening Fee,Closing Fee,Funding Fee,Trade Type,Realized P&L,Trade time',
      'ADAUSDT,1,0.3,0.3,-0.1,Trade,9.5,10:00 2025-03-03',
      { side: null, fees: '0.5' },
    ],
  ])('P&L is already net in %s', async (header, row, rest) => {
    expect((await read(lines(header, row))).trades).toMatchObject([{ pnl: '9.5', currency: 'USDT', ...rest }]);
  });
});

test.each([
  'Ticket;Open;Type;Volume;Symbol;Price;SL;TP;Close;Price;Swap;Commissions;Profit;Pips;"Trade duration in seconds"',
  'Ticket;Ouvrir;Type;Volume;Symbole;Prix;SL;TP;Fermeture;Prix;Swap;Commissions;Profit;Pips;Durée du trade en secondes',
])('FTMO adds swap and commission to profit: %s', async (header) => {
  const file = lines(
    header,
    '11;2025-03-03 09:00:00;sell;1;EURUSD;1;0;0;2025-03-04 09:00:00;1;0,75;-3;2;1;86400',
    '12;2025-03-01 09:00:00;balance;0;;0;0;0;2025-03-01 09:00:00;0;0;0;10000;0;0',
  );
  expect(await read(file)).toMatchObject({
    trades: [{ pnl: '-0.25', fees: '2.25', side: 'short', symbol: 'EURUSD', externalId: '11' }],
    skipped: { cash: 1 },
  });
});

describe('LEAN', () => {
  const times = { entryTime: '2025-03-03T09:00:00Z', exitTime: '2025-03-03T10:00:00Z', endTradeDrawdown: 0 };
  const result = JSON.stringify({
    rollingWindow: { M1: { closedTrades: [{ ...times, profitLoss: 99, totalFees: 0 }] } },
    totalPerformance: {
      tradeStatistics: { totalProfitLoss: '11', totalFees: '4' },
      closedTrades: [
        { ...times, symbol: { value: 'AAA' }, direction: 1, profitLoss: 1, totalFees: 2 },
        { ...times, symbols: [{ value: 'BBB' }], direction: 0, profitLoss: 10, totalFees: 2 },
      ],
    },
    algorithmConfiguration: { accountCurrency: 'EUR' },
  });

  test.each([
    ['as saved', result],
    ['with the keys of older versions', result.replace(/"\w(?=\w*":)/g, (start) => start.toUpperCase())],
    ['from the API', `{"backtest":${result}}`],
    ['zipped', zip({ '1.json': result })],
  ])('fees are taken off each trade, %s', async (_, content) => {
    expect(await read(content)).toMatchObject({
      trades: [
        { pnl: '-1', fees: '2', symbol: 'AAA', side: 'short', currency: 'EUR', stage: 'backtest' },
        { pnl: '8', symbol: 'BBB', side: 'long' },
      ],
      ownTotal: '7',
    });
  });
});

test.each([
  lines('Open Date,Close Date,Symbol,Net P&L,Net ROI', '2025-03-03,2025-03-03,X,5,1%'),
  lines('Contracts,Exit Type,Date,Realized P&L', '2,Stop,2025-03-03,5'),
  lines('Symbol,Direction,Closing Time,Net P&L', 'X,Buy,2025-03-03,5'),
  lines('Trade #,Type,Signal,Date,Time,Profit', '1,Long,Go,2025-03-03,10:00,5'),
])('a journal with like headings is left to the mapper: %s', async (file) => {
  const { head } = await open(file);
  expect(FORMATS.filter((format) => format.open(head))).toEqual([]);
});
