import { describe, expect, test } from 'vitest';
import { lines, read, workbook } from './files';

describe('TradeStation', () => {
  const HEADER = '#,Type,Date/Time,Signal,Price,Shares/Ctrts - Profit/Loss,Net Profit - Cum Net Profit,Comm.';
  const ROWS = [
    '1,Sell Short,3/13/2025 09:00,Go,$50.00,1,$96.00,$2.00',
    ',Buy to Cover,3/13/2025 10:00,Target,$49.00,$100.00,$96.00,$2.00',
    '2,Sell Short,3/13/2025 09:00,Go,$50.00,1,"($1,004.00)",$2.00',
    ',Buy to Cover,3/14/2025 11:00,Stop,$60.00,"($1,000.00)",($908.00),$2.00',
  ];

  test('a list is found in the middle of a whole report', async () => {
    const summary = Array<string>(170).fill('Gross Profit,$1.00,$1.00,$0.00,,,,');
    const periods = ['TradeStation Periodical Returns:Daily', 'Period,Net Profit,% Gain', '3/13/2025,$96.00,1%', ''];
    const file = await read(lines(...summary, HEADER, ...ROWS, ...periods));
    expect(file).toMatchObject({ pnls: ['96', '-1004'], positions: 1, ownTotal: '-908', bad: [] });
    expect(file.trades[1]).toMatchObject({ closed: '2025-03-14T11:00', side: 'short', fees: '4', stage: 'backtest' });
  });

  test('an entry with no exit is left out, with a remark', async () => {
    expect(await read(lines(HEADER, ...ROWS.slice(0, 3)))).toMatchObject({
      pnls: ['96'],
      ownTotal: '96',
      remarks: [expect.stringContaining('1 entry with no exit')],
    });
  });

  test.each([
    ['has lost its entry', [ROWS[0], ROWS[1], ROWS[3]], 4],
    ['follows an entry with no profit', [ROWS[0].replace('$96.00', ''), ROWS[1]], 3],
  ])('an exit that %s is a bad row', async (_, rows, line) => {
    expect((await read(lines(HEADER, ...rows))).bad).toMatchObject([{ line }]);
  });
});

describe('MultiCharts', () => {
  const LIST = [
    'Trade #,Order #,Type,Signal,Date,Time,Price,Profit (€),Profit (%),Cum. Profit (€),Cum. Profit (%)',
    '1,1,EntryShort,Go,13.03.2025,22:00:00,50,-25,-1,-25,-1',
    ',2,ExitShort,Stop,14.03.2025,08:30:00,51,,,,',
    '2,3,EntryLong,Go,14.03.2025,09:00:00,50,7,1,-18,-1',
    ',4,ExitLong,Open,14.03.2025,17:00:00,51,,,,',
  ];

  test.each([
    ['CSV', lines('List of Trades', ...LIST)],
    ['a workbook', workbook({ Analysis: [['Net Profit', -25]], Trades: LIST.map((row) => row.split(',')) })],
  ])("a trade takes its entry's profit and its exit's time, in %s", async (_, content) => {
    expect(await read(content)).toMatchObject({
      format: 'MultiCharts list of trades',
      trades: [{ pnl: '-25', currency: 'EUR', side: 'short', closed: '2025-03-14T08:30', stage: 'backtest' }],
      skipped: { open: 1 },
      ownTotal: '-25',
    });
  });
});

describe('Sierra Chart', () => {
  const HEADER = 'Symbol\tTrade Type\tEntry DateTime\tExit DateTime\tProfit/Loss (C)\tAccount';
  const ROWS = [
    'ESH25 (A1)\tLong\t2025-03-03  09:00:00.100 BP\t2025-03-03  09:10:00.000\t50.00\tA1',
    'ESH25\tLong\t2025-03-03  09:05:00.200\t2025-03-03  09:10:00.000 EP\t-75.00\tA1',
    'ESH25\tLong\t2025-03-03  09:20:00.000 BP\t2025-03-03  09:30:00.000 EP\t12.50\tA1',
  ];

  test('a position runs from flat to flat', async () => {
    const file = await read(lines(HEADER, ...ROWS, '\t\t\t\tTotal: -12.50\t'));
    expect(file).toMatchObject({ pnls: ['50', '-75', '12.5'], positions: 2, ownTotal: '-12.5', bad: [] });
    expect(file.trades[0]).toMatchObject({ symbol: 'ESH25', stage: 'live', closed: '2025-03-03T09:10' });
  });

  test('sorting the list never joins two positions', async () => {
    const { trades } = await read(lines(HEADER, ROWS[2].replace(' EP', ''), ROWS[1], ROWS[0]));
    expect(trades[1].positionId).not.toBe(trades[0].positionId);
  });

  test.each([ROWS[0].replace(/A1$/, 'Sim1'), `[Sim]${ROWS[0]}`])('a simulated trade is paper: %s', async (row) => {
    expect((await read(lines(HEADER, row))).trades).toMatchObject([{ stage: 'paper', symbol: 'ESH25' }]);
  });

  test('points are not money', async () => {
    await expect(read(lines(HEADER.replace('(C)', '(P)'), ...ROWS))).rejects.toThrow(/not money/);
  });
});
