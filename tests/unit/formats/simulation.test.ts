import { describe, expect, test } from 'vitest';
import { simulationOfAccount } from '../../../lib/importers/simulation';
import { lines, page, read } from './files';

test.each([
  ['paper', ['Sim101', 'Sim1', 'SimAccount2', 'SIM123456F', 'DEMO4821', 'DU1234567', 'DUA123456', 'Paper account']],
  ['backtest', ['Backtest', 'Playback101', 'Replay101']],
  [undefined, ['', 'U1234567', 'Simple trend', 'SIMPLE', 'Demolition', 'DUAL1234', 'Newspapers']],
])('accounts whose stage is %s', (stage, names) => {
  expect(names.map((name) => simulationOfAccount(name)?.stage)).toEqual(names.map(() => stage));
});

describe('a grid with several accounts', () => {
  const rows = ['Playback101', 'Sim101', 'Sim101', 'Main'].map((account) => `${account},Long,2025-01-13 09:32,$50.00`);
  const grid = lines('Account,Market pos.,Exit time,Profit', ...rows);

  test('goes to the record of each, and says why once', async () => {
    const { trades, remarks } = await read(grid);
    expect(trades.map(({ stage }) => stage)).toEqual(['backtest', 'paper', 'paper', 'live']);
    expect(remarks).toEqual([
      expect.stringMatching(/"Playback101".* backtest record/),
      expect.stringMatching(/"Sim101".* paper record/),
    ]);
  });

  test('goes where the user says, and claims nothing else', async () => {
    const { trades, remarks } = await read(grid, { stage: 'paper' });
    expect(new Set(trades.map(({ stage }) => stage))).toEqual(new Set(['paper']));
    expect(remarks).toEqual([expect.stringMatching(/"Playback101".* paper record, as you chose/)]);
  });
});

const mt4 = (name: string) =>
  page([
    `Account: 42|Name: ${name}|Currency: USD`,
    'Ticket|Open Time|Type|Item|Close Time|Profit',
    '2|2025.03.03 09:00|buy|eurusd|2025.03.03 10:00|5.00',
  ]);
const mt5 = (details: string) =>
  page([
    `Account:|42 (USD, ${details}, Hedge)`,
    'Time|Position|Symbol|Type|Volume|Price|S / L|T / P|Time|Price|Commission|Swap|Profit',
    '2025.03.03 09:00:00|2|X|buy|1|1|||2025.03.03 11:00:00|1|0|0|5.00',
  ]);
const flexCsv = (account: string) => lines(`BOF,${account}`, 'Symbol,DateTime,FifoPnlRealized', 'X,20250306,5');
const flexXml = (account: string) =>
  `<FlexQueryResponse><FlexStatement accountId="${account}"><Trades><Trade dateTime="20250306" fifoPnlRealized="5"/></Trades></FlexStatement></FlexQueryResponse>`;
const activity = (account: string) =>
  lines(
    `Account Information,Data,Account,${account}`,
    'Trades,Header,DataDiscriminator,Symbol,Date/Time,Realized P/L,Code',
    'Trades,Data,Order,X,"2025-03-06, 10:00:00",5,C',
  );
const tradovate = (account: string) =>
  lines('Account,P/L,Bought Timestamp,Sold Timestamp', `${account},5,03/04/2025 10:00:00,03/04/2025 10:05:00`);
const bot = (order_id: string) => {
  const dates = { open_date: '2025-01-01 10:00:00', close_date: '2025-01-01 11:00:00' };
  return JSON.stringify([{ pair: 'BTC/USDT', exchange: 'x', ...dates, profit_abs: 5, orders: [{ order_id }] }]);
};

test.each([
  ['MetaTrader 4', mt4, 'Demo account', 'Main'],
  ['MetaTrader 5', mt5, 'Broker-Server, demo', 'Broker-Demo, real'],
  ['Flex CSV', flexCsv, 'DU1234567', 'U1234567'],
  ['Flex XML', flexXml, 'DU1234567', 'U1234567'],
  ['an activity statement', activity, 'DU1234567', 'U1234567'],
  ['Tradovate', tradovate, 'DEMO4821', '4821'],
  ['freqtrade', bot, 'dry_run_buy_BTC/USDT_1.0', '8812'],
])('%s is paper only where it says so', async (_, file, simulated, real) => {
  expect(await read(file(simulated))).toMatchObject({
    trades: [{ stage: 'paper' }],
    remarks: [expect.stringContaining('paper record')],
  });
  expect(await read(file(real))).toMatchObject({ trades: [{ stage: 'live' }], remarks: [] });
});
