import { describe, expect, test } from 'vitest';
import { page, read, utf16 } from './files';

describe('MetaTrader 4', () => {
  const rows = (header: string) => [
    'Account: 42*2|Name: BOT*5|Currency: EUR*2',
    header,
    '1|2025.03.03 08:00|balance|Deposit*10|1 000.00',
    '2|2025.03.03 09:00|buy|0.5|eurusd|1|0|0|2025.03.03 10:00|1|-3.00|-0.50|1.25|1 010.00',
    '*9|77|from #1*3',
    '3|2025.03.03 09:00|buy|0.5|eurusd|1|0|0|2025.03.03 11:00|1|2.00|0|0|-5.00',
    '4|2025.03.03 09:00|sell stop|1|eurusd|1|0|0|2025.03.03 11:00|1|cancelled*4',
    'Closed P/L:*12|1 004.75*2',
    header.replace(/Close Time|Schluss/, ''),
    '5|2025.03.03 12:00|buy|1|eurusd|1|0|0||1|0|0|0|50.00',
  ];

  test.each([
    'Ticket|Open Time|Type|Size|Item|Price|S / L|T / P|Close Time|Price|Commission|Taxes|Swap|Profit',
    'Nummer|Beginn|Typ|Menge|Wert|Preis|S / L|T / P|Schluss|Preis|Kommission|Steuern|Swap|Gewinn',
  ])('a statement gives net P&L, with partial closes as one position: %s', async (header) => {
    const file = await read(page(rows(header)));
    expect(file).toMatchObject({ pnls: ['1007.75', '-3'], ownTotal: '1004.75', bad: [] });
    expect(file.skipped).toEqual({ cash: 1, cancelled: 1, open: 1 });
    for (const trade of file.trades) expect(trade.positionId).toBe('EURUSD long 2025-03-03T09:00:00');
    expect(file.trades[0]).toMatchObject({ currency: 'EUR', externalId: '42:2' });
  });

  test('a Japanese statement with two words for price is read, with its own total', async () => {
    const header = '番号|開始|種別|数量|銘柄|始値|S/L:損切|T/P:利食|終了|終値|手数料|税|スワップ|損益';
    const file = await read(page(['口座番号: 42|通貨: JPY', header, rows(header)[5], '損益計:*12|-3*2']));
    expect(file).toMatchObject({ trades: [{ pnl: '-3', currency: 'JPY', externalId: '42:3' }], ownTotal: '-3' });
  });

  test.each([
    '#|Time|Type|Order|Size|Price|S / L|T / P|Profit|Balance',
    '#|Heure|Transaction|Ordre|Volume|Prix|S/L (Stop/Perte)|T/P (Prendre/profit)|&Profit|Solde',
  ])('a tester report follows a partly closed order to its new number: %s', async (header) => {
    const log = [
      'Symbol*2|EURUSD (Euro vs US Dollar)*4',
      'Total net profit|6.00|Gross profit|10.00',
      header,
      '1|2025.03.03 09:00|sell|1|0.30|1|0|0|*2',
      '2|2025.03.03 09:01|modify|1|0.30|1|2|0|*2',
      '3|2025.03.03 10:00|close|1|0.10|1|2|0|10.00|110.00',
      '4|2025.03.03 10:00|sell|2|0.20|1|2|0|*2',
      '5|2025.03.03 11:00|s/l|2|0.20|2|2|0|-4.00|106.00',
    ];
    const file = await read(page(log, 'Strategy Tester: Alpha'));
    const shared = { strategy: 'Alpha', stage: 'backtest', positionId: 'EURUSD short 2025-03-03T09:00:00 order 1' };
    expect(file).toMatchObject({ pnls: ['10', '-4'], trades: [shared, shared], ownTotal: '6' });
  });
});

describe('MetaTrader 5', () => {
  const DEALS = 'Time|Deal|Symbol|Type|Direction|Volume|Price|Order|Commission|Swap|Profit|Balance|Comment';
  const RUSSIAN = 'Время|Сделка|Символ|Тип|Направление|Объем|Цена|Ордер|Комиссия|Своп|Прибыль|Баланс|Комментарий';
  const SETTINGS = ['Expert:*3|Alpha', 'Symbol:*3|X', 'Period:*3|H1 (2025.01.01 - 2025.04.01)', 'Currency:*3|GBP'];
  const ORDERS = 'Open Time|Order|Symbol|Type|Volume|Price|S / L|T / P|Time|State|Comment';
  const ROWS = [
    '2025.03.03 00:00:00|1||balance|||||0|0|1 000.00|0|',
    '2025.03.03 09:00:00|2|X|buy|in|3|1|2|-6.00|0|0|0|',
    '2025.03.03 10:00:00|3|X|sell|out|1|1|3|-2.00|0|10.00|0|',
    '2025.03.03 11:00:00|4|X|sell|in/out|3|1|4|-6.00|-1.00|20.00|0|',
    '2025.03.03 12:00:00|5|X|buy|out|1|1|5|-2.00|0|1.00|0|',
  ];

  test.each([DEALS, RUSSIAN])('commission on "in" deals is taken once: %s', async (header) => {
    const file = await read(utf16(page([...SETTINGS, header, ...ROWS])));
    expect(file).toMatchObject({ pnls: ['6', '9', '-1'], skipped: { cash: 1, 'opening-fill': 1 } });
    expect(file.trades.map(({ positionId }) => positionId)).toEqual([
      'X long 2025-03-03T09:00:00',
      'X long 2025-03-03T09:00:00',
      'X short 2025-03-03T11:00:00',
    ]);
    expect(file.trades[0]).toMatchObject({ strategy: 'Alpha', currency: 'GBP', stage: 'backtest', externalId: null });
  });

  test('deals are found after thousands of orders', async () => {
    const orders = Array(5000).fill('2025.03.03 09:00:00|2|X|buy|3 / 3|0|||2025.03.03 09:00:00|filled|');
    expect((await read(page([...SETTINGS, ORDERS, ...orders, DEALS, ...ROWS]))).pnls).toEqual(['6', '9', '-1']);
    await expect(read(page([...SETTINGS, ORDERS, orders[0]]))).rejects.toThrow(/orders carry no P&L/);
  });

  test('a translated history is read from its positions alone', async () => {
    const file = await read(
      page([
        'Счет:*4|42 (USD, Demo, demo, Hedge)',
        'Время|Позиция|Символ|Тип|Объем|Цена|S / L|T / P|Время|Цена|Комиссия|Своп|Прибыль*2',
        '2025.03.03 09:00:00|2|X|buy|3|1|||2025.03.03 11:00:00|1|-12.00|-1.00|30.00*2',
        RUSSIAN,
        ...ROWS,
      ]),
    );
    expect(file.trades).toMatchObject([{ pnl: '17', fees: '13', stage: 'paper', positionId: '2', externalId: '42:2' }]);
  });
});
