import { describe, expect, test } from 'vitest';
import { lines, read, workbook, zip } from './files';

describe('NinjaTrader', () => {
  const ENGLISH =
    'Trade number,Instrument,Account,Strategy,Market pos.,Qty,Entry price,Exit price,Entry time,Exit time,Entry name,Exit name,Profit,Cum. net profit,Commission,MAE,MFE,ETD,Bars,';
  const row = (profit: string) =>
    `1,ES 03-25,Main,,Long,1,5000,5002,3/13/2025 9:30:00 AM,3/13/2025 9:35:00 AM,,,${profit},${profit},$4.00,0,0,0,1,`;

  test('reads an unknown language by the places of its columns', async () => {
    const file = await read(
      lines(
        'Nr;Instrument;Konto;Strategie;Pos;Anz;Preis A;Preis B;Zeit A;Zeit B;Name A;Name B;Gewinn;Summe;Gebühr;MAE;MFE;ETD;Balken;',
        '1;FDAX;Backtest;Alpha;Short;1;1;2;03.02.2025 09:00:00;03.02.2025 09:05:00;;;-1.012,50 €;-1.012,50 €;2,00 €;0;0;0;1;',
        '2;FDAX;Backtest;Alpha;Long;1;1;2;13.02.2025 09:00:00;13.02.2025 09:05:00;;;12,50 €;-1.000,00 €;2,00 €;0;0;0;1;',
      ),
    );
    expect(file).toMatchObject({ format: 'NinjaTrader', pnls: ['-1012.5', '12.5'], ownTotal: '-1000' });
    expect(file.trades[0]).toMatchObject({ closed: '2025-02-03T09:05', currency: 'EUR', stage: 'backtest', fees: '2' });
  });

  test('reads moved columns by name', async () => {
    const file = lines('Ganancias;Tiempo de salida;Mercado pos.', '$ 5,50;13/02/2025 9:05:00 p. m.;Corta');
    expect((await read(file)).trades).toMatchObject([{ pnl: '5.5', side: 'short', closed: '2025-02-13T21:05' }]);
  });

  test('asks for the date order where the dates do not show it', async () => {
    const file = lines(ENGLISH, row('$96.00').replaceAll('3/13', '3/12'));
    await expect(read(file)).rejects.toMatchObject({ field: 'dateOrder' });
  });

  test.each(['2.00', '8', '0.04%'])('refuses a grid that shows %s for Profit', async (profit) => {
    await expect(read(lines(ENGLISH, row(profit)))).rejects.toThrow(/set Display to Currency/);
  });

  test('takes bare numbers in a workbook for money, unless they are the move in price', async () => {
    const typed = (text: string) => text.split(',').map((cell) => (/^\d+$/.test(cell) ? Number(cell) : cell));
    const sheet = (profit: string) => workbook({ Grid: [typed(ENGLISH), typed(row(profit))] });
    expect(await read(sheet('96'))).toMatchObject({ pnls: ['96'], remarks: [expect.stringMatching(/taken as money/)] });
    await expect(read(sheet('2'))).rejects.toThrow(/set Display to Currency/);
  });

  test('refuses a row that an unquoted comma has shifted', async () => {
    expect(await read(lines(ENGLISH, row('$1,096.00')))).toMatchObject({ pnls: [], bad: [{ line: 2 }] });
  });
});

describe('TradingView', () => {
  const LIST = [
    'Trade #,Type,Signal,Date/Time,Price USD,Contracts,Profit JPY,Profit %,Cumulative profit JPY',
    '1,Entry short,Go,2025-03-03 09:00,1,1,-20,-1,-20',
    '1,Exit short,Stop,2025-03-03 10:00,1,1,-20,-1,-20',
    '2,Entry long,Go,2025-03-04 09:00,1,1,7,1,-13',
    '2,Exit long,Open,Open,1,1,7,1,-13',
  ];

  test('counts each closed trade once, in CSV and among the sheets of a workbook', async () => {
    const sheets = {
      Performance: [
        ['', 'All'],
        ['Net profit', -20],
      ],
      'List of trades': LIST.map((row) => row.split(',')),
    };
    for (const content of [lines(...LIST), workbook(sheets)]) {
      expect(await read(content)).toMatchObject({
        trades: [{ pnl: '-20', side: 'short', currency: 'JPY', closed: '2025-03-03T10:00', externalId: null }],
        skipped: { open: 1 },
        ownTotal: '-20',
      });
    }
  });

  test.each([
    ['an index column', (row: string, index: number) => `${index ? index - 1 : ''},${row}`],
    ['trade numbers as decimals', (row: string) => row.replace(/^(\d),/, '$1.0,')],
    ['its columns reversed', (row: string) => row.split(',').reverse().join()],
  ])('counts it once when saved with %s', async (_, resave) => {
    expect(await read(lines(...LIST.map(resave)))).toMatchObject({ trades: [{ pnl: '-20', stage: 'backtest' }] });
  });

  test('a journal with some of its headings is not taken for it', async () => {
    expect((await read(lines('Trade #,Date,Type,P&L', '1,2025-03-03,Re-entry,5'))).pnls).toEqual(['5']);
  });

  test('refuses its rows where they do not say which is the exit', async () => {
    const rows = ['1,2025-03-03 10:00,TP,5,6', '1,2025-03-03 09:00,Go,5,6'];
    const file = lines('Trade #,Date and time,Signal,Net P&L USD,Run-up USD', ...rows);
    expect(await read(file)).toMatchObject({ trades: [], bad: [{ line: 2 }, { line: 3 }] });
  });

  test('reads a translated list', async () => {
    const file = lines(
      'Nº,Tipo,Data e hora,Sinal,Preço USDT,Qtd,Valor,L&P líquido USDT,L&P %,Alta USDT,Alta %,Acumulado USDT,Acumulado %',
      '1,Saída long,2025-03-03 10:00,TP,1,1,1,4.5,1,9,1,4.5,1',
      '1,Entrada long,2025-03-03 09:00,Go,1,1,1,4.5,1,9,1,4.5,1',
    );
    expect(await read(file)).toMatchObject({ trades: [{ pnl: '4.5', currency: 'USDT' }], ownTotal: '4.5' });
  });

  test('never drops an exit whose entry is missing', async () => {
    await expect(read(lines(...LIST, '3,Exit long,TP,2025-03-05 09:00,1,1,7,1,0'))).rejects.toThrow(/line 6/);
  });
});

test('Tradovate tells a short within one second by its fill ids, and drops rounded ids', async () => {
  const { trades } = await read(
    lines(
      'symbol,buyFillId,sellFillId,pnl,boughtTimestamp,soldTimestamp',
      'MNQ,1002,1001,"$(1,045.00)",03/04/2025 10:00:00,03/04/2025 10:00:00',
      'MNQ,2.4E+11,2.4E+11,$5.00,03/04/2025 11:00:00,03/04/2025 11:05:00',
    ),
  );
  expect(trades).toMatchObject([
    { side: 'short', pnl: '-1045', externalId: '1002-1001', closed: '2025-03-04T10:00' },
    { side: 'long', externalId: null },
  ]);
});

test('TopstepX takes off both fees and commissions', async () => {
  const file = lines(
    'Id,ContractName,EnteredAt,ExitedAt,Fees,PnL,Type,Commissions',
    '71,MNQ,03/04/2025 09:00:00 -06:00,03/04/2025 09:05:00 -06:00,0.74,1.000,Long,0.50',
    'Total,,,,0.74,1,,0.50',
  );
  expect(await read(file)).toMatchObject({
    trades: [{ pnl: '-0.24', fees: '1.24', closed: '2025-03-04T15:05', externalId: '71' }],
    skipped: { totals: 1 },
  });
});

test('TopstepX is known without its contract column, and a footnote is no trade', async () => {
  const file = lines('EnteredAt,ExitedAt,Fees,PnL,TradeDay', '03/04/2025,03/04/2025,1,5,03/04/2025', 'End of report');
  expect(await read(file)).toMatchObject({ pnls: ['4'], skipped: { text: 1 }, bad: [] });
});

test('backtesting.py has commission inside PnL, and bar numbers are not dates', async () => {
  const file = lines(
    ',Size,EntryBar,ExitBar,PnL,Commission,EntryTime,ExitTime',
    '0,-2,1,2,8.125,1.5,2025-03-03,2025-03-04',
    '1,2,30000,30001,1,0,30000,30001',
  );
  expect(await read(file)).toMatchObject({
    trades: [{ pnl: '8.125', fees: '1.5', side: 'short' }],
    bad: [{ line: 3 }],
  });
});

test('vectorbt leaves out open trades, and its ids', async () => {
  const file = lines(
    'Exit Trade Id,Column,Entry Index,Entry Fees,Exit Index,Exit Fees,PnL,Direction,Status,Position Id',
    '0,0,2025-03-03,1,2025-03-04,2,10,Long,Closed,0',
    '1,0,2025-03-05,1,2025-03-06,0,99,Long,Open,1',
  );
  expect(await read(file)).toMatchObject({
    trades: [{ pnl: '10', fees: '3', externalId: null, stage: 'backtest' }],
    skipped: { open: 1 },
  });
});

describe('freqtrade', () => {
  const trade = { pair: 'ETH/USDT:USDT', open_date: '2025-03-03 09:00:00', close_date: '2025-03-03 10:00:00' };

  test('reads the result inside a zip', async () => {
    const trades = [{ ...trade, profit_abs: 2e-7, is_short: true, is_open: true }];
    const file = zip({
      'backtest-result-2025-03-04_10-00-00.json': JSON.stringify({ strategy: { Alpha: { trades } } }),
      'backtest-result-2025-03-04_10-00-00_config.json': '{}',
    });
    expect((await read(file)).trades).toMatchObject([
      { strategy: 'Alpha', pnl: '0.0000002', side: 'short', currency: 'USDT', stage: 'backtest', assumedOffset: null },
    ]);
  });

  test('finds a result of any name in a zip, but never one of two', async () => {
    const result = JSON.stringify({ strategy: { Alpha: { trades: [{ ...trade, profit_abs: 1.5 }] } } });
    const beside = { 'mine_config.json': '{}', 'mine_Alpha.json': '{}', 'mine_Alpha.py': '' };
    expect((await read(zip({ ...beside, 'mine.json': result }))).pnls).toEqual(['1.5']);
    await expect(read(zip({ 'mine.json': result, 'mine_2.json': result }))).rejects.toThrow(/unpack a zip/);
  });

  test("asks about one page of a bot's trades", async () => {
    const trades = [1, 2].map((profit_abs) => ({ ...trade, exchange: 'kraken', profit_abs }));
    const pageOf = (total_trades: number) => JSON.stringify({ trades, trades_count: 2, offset: 0, total_trades });
    await expect(read(pageOf(1400))).rejects.toMatchObject({
      details: { questions: [{ option: 'acceptPartial', text: expect.stringMatching(/2 of .*1,400/) }] },
    });
    expect((await read(pageOf(1400), { acceptPartial: true })).pnls).toEqual(['1', '2']);
    expect((await read(pageOf(2))).pnls).toEqual(['1', '2']);
  });

  test("takes a running bot's trades as live", async () => {
    const trades = [false, true].map((is_open) => ({ ...trade, exchange: 'kraken', profit_abs: 3, is_open }));
    expect(await read(JSON.stringify({ trades }))).toMatchObject({ trades: [{ stage: 'live' }], skipped: { open: 1 } });
  });
});

test.each([
  lines('Trade #,Type,Date,Profit', '1,Long,2025-03-03,5'),
  lines('Ticket,Open Time,Type,Symbol,Close Time,Profit', '1,2025-03-03,buy,X,2025-03-03,5'),
  lines('Exit time,Profit,Cum. net profit,Commission', '3/13/2025 9:35:00 AM,$5.00,$5.00,$4.00'),
])('a hand-made table is left to the mapper: %s', async (file) => {
  expect(await read(file)).toMatchObject({ format: 'Table of trades', pnls: ['5'] });
});
