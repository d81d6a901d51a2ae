import { describe, expect, test } from 'vitest';
import { lines, page, read } from './files';

describe('partial exits of one entry are one position, though the list names no symbol', () => {
  const EXITS = [1, 2, -10];
  const tradingView = (price: string) =>
    lines(
      'Trade #,Type,Signal,Date/Time,Price USD,Profit USD',
      ...EXITS.flatMap((pnl, at) => [
        `${at + 1},Exit Long,TP,2025-01-02 1${at + 1}:00,${100 + pnl},${pnl}`,
        `${at + 1},Entry Long,L,2025-01-02 10:00,${price},${pnl}`,
      ]),
    );

  test.each([
    ['TradingView', tradingView('100')],
    [
      'backtesting.py',
      lines(
        'Size,EntryBar,ExitBar,EntryPrice,PnL,EntryTime,ExitTime',
        ...EXITS.map((pnl, at) => `1,5,${at + 6},100,${pnl},2025-01-02,2025-01-0${at + 3}`),
      ),
    ],
    [
      'vectorbt',
      lines(
        'Column,Entry Index,Entry Fees,Exit Index,Exit Fees,PnL,Direction,Status',
        ...EXITS.map((pnl, at) => `0,2025-01-02,0,2025-01-0${at + 3},0,${pnl},Long,Closed`),
      ),
    ],
  ])('%s', async (_, file) => {
    expect(await read(file)).toMatchObject({ pnls: ['1', '2', '-10'], positions: 1 });
  });

  test('an entry at the same time in another market is another position', async () => {
    const idAt = async (price: string) => (await read(tradingView(price))).trades[0].positionId;
    expect(await idAt('100.00')).toBe(await idAt('100'));
    expect(await idAt('5000')).not.toBe(await idAt('100'));
  });
});

describe('the MetaTrader 4 tester', () => {
  const report = (events: string[], summary: string[] = []) =>
    page([
      'Symbol|EURUSD (Euro)',
      ...summary,
      '#|Time|Type|Order|Size|Price|S / L|T / P|Profit|Balance',
      ...events.map((event, at) => {
        const [time, type, order, size, profit = ''] = event.split(',');
        return `${at + 1}|2024.01.${time}|${type}|${order}|${size}|1.1|0|0|${profit}|`;
      }),
    ]);
  const ROLLED = [
    '02 09:00,buy,1,0.10',
    '03 00:00,swap close,1,0.10,10.00',
    '03 00:00,swap open,2,0.10',
    '04 00:00,swap close,2,0.10,5.00',
    '04 00:00,swap open,3,0.10',
  ];

  test('a rollover is not a close', async () => {
    const { trades } = await read(report([...ROLLED, '04 10:00,s/l,3,0.10,-40.00']));
    expect(trades).toMatchObject([{ pnl: '-25', side: 'long', openedAt: Date.parse('2024-01-02T09:00Z') }]);
  });

  test('orders that roll over together keep their own results', async () => {
    const file = report([
      '02 09:00,buy,1,0.10',
      '02 09:30,sell,2,0.20',
      '03 00:00,swap close,1,0.10,10.00',
      '03 00:00,swap close,2,0.20,-20.00',
      '03 00:00,swap open,3,0.20',
      '03 00:00,swap open,4,0.10',
      '03 09:00,close,3,0.10,1.00',
      '03 09:00,sell,5,0.10',
      '03 10:00,close,4,0.10,2.00',
      '03 11:00,close,5,0.10,3.00',
    ]);
    expect(await read(file)).toMatchObject({ pnls: ['-19', '12', '3'], positions: 2 });
  });

  test('rollovers of an order that never closes are remarked on', async () => {
    expect(await read(report(ROLLED))).toMatchObject({ pnls: [], remarks: [expect.stringContaining('+15.00')] });
  });

  test('two orders of one minute are two positions', async () => {
    const events = [
      '02 09:00,buy,1,0.10',
      '02 09:00,t/p,1,0.10,5.00',
      '02 09:00,buy,2,0.10',
      '02 09:30,s/l,2,0.10,-20',
    ];
    expect(await read(report(events))).toMatchObject({ pnls: ['5', '-20'], positions: 2 });
  });

  test('a report in Windows-1251 gives its own total', async () => {
    const text = report(['02 09:00,buy,1,0.10', '02 10:00,t/p,1,0.10,5.00'], ['Чистая прибыль|5.00|x|1']);
    const bytes = Uint8Array.from(text, (letter) => letter.charCodeAt(0) - (letter >= 'А' ? 0x350 : 0));
    expect(await read(bytes, { encoding: 'windows-1251' })).toMatchObject({ pnls: ['5'], ownTotal: '5' });
  });
});
