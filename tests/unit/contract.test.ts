import { expect, test } from 'vitest';
import { contractOf } from '../../lib/domain/fills/contract';
import { exactToDecimal } from '../../lib/domain/fills/fill';
import { dayToIso } from '../../lib/domain/time/calendar';

function worthOf(...given: Parameters<typeof contractOf>) {
  const { pointValue, currency = '' } = contractOf(...given);
  return pointValue && `${exactToDecimal(pointValue)} ${currency}`.trim();
}

test('every spelling of a contract has one key, and no two contracts share one', () => {
  const contracts = [
    ['MNQZ5', 'mnqz25', 'MNQ 12-25', 'MNQ DEC25', '/MNQZ25:XCME', 'CME_MINI:MNQZ2025', 'CON.F.US.MNQ.Z25', 'MNQZ5.CME'],
    ['MNQH6', 'MNQ MAR26'],
    ['NQM6', '/NQM26'],
    ['M2KH6', 'M2K 03-26'],
    ['6EZ5', '6E DEC25'],
    ['SR3Z5', 'SR3 12-25'],
    ['MNQ1!', 'CME_MINI:MNQ1!'],
    [
      'SPY   240119P00471500',
      'SPY240119P00471500',
      '-SPY240119P471.5',
      'SPY 01/19/2024 471.50 P',
      'SPY 19JAN24 471.5 P',
    ],
    ['SPY240119C00471500', 'SPY 1/19/2024 Call $471.50', "SPY Jan 19 '24 $471.50 Call"],
    ['BTC/USD', 'BTC-USD', 'XXBTZUSD'],
    ['BTC-USDT-SWAP'],
    ['BTCUSDT'],
  ];
  const keys = contracts.map((spellings) => [...new Set(spellings.map((symbol) => contractOf(symbol).key))]);
  expect(keys).toEqual(keys.map(([key]) => [key]));
  expect(new Set(keys.flat()).size).toBe(contracts.length);
});

test('a point value is given only where it is certain', () => {
  const known = {
    MNQZ5: '2 USD',
    '/CL': '1000 USD',
    'FDAX 03-26': '25 EUR',
    SILH6: '1000 USD',
    SIH6: '5000 USD',
    AAPL: '1',
  };
  for (const [symbol, worth] of Object.entries(known)) expect(worthOf(symbol), symbol).toBe(worth);
  expect(worthOf('CL250117C00090000')).toBe('100 USD');
  const unknown = 'CL ES MES KC GOLD DAX US30 NAS100 EURUSD XAUUSD BTCUSDT BTCUSD KCH6 AAPL1250117C00090000';
  for (const symbol of unknown.split(' ')) expect(worthOf(symbol), symbol).toBeUndefined();
});

test('what a file says is traded settles a bare name', () => {
  expect([worthOf('CL', 'units'), worthOf('CL', 'future'), worthOf('AAPL', 'lots')]).toEqual([
    '1',
    '1000 USD',
    undefined,
  ]);
  expect(worthOf('ETHBUSD', 'units')).toBe('1 BUSD');
});

test('an option has its expiry, and a root apart from its share', () => {
  const { expiry, root } = contractOf('SPXW250702P06185000');
  expect([dayToIso(expiry!), root]).toEqual(['2025-07-02', 'SPXW-OPT']);
});
