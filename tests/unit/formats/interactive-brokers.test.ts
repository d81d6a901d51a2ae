import { describe, expect, test } from 'vitest';
import { lines, read } from './files';

describe('Flex', () => {
  test('a partial exit is a trade, and its opening fill is not', async () => {
    const file = lines(
      'Symbol,DateTime,Quantity,Open/CloseIndicator,FifoPnlRealized',
      'XYZ,20250303;100000,10,O,0',
      'XYZ,20250306;100000,-4,C,38.5',
    );
    expect(await read(file)).toMatchObject({
      trades: [{ pnl: '38.5', side: 'long', closed: '2025-03-06T10:00' }],
      skipped: { 'opening-fill': 1 },
    });
  });

  const HEADER = 'Symbol,DateTime,TradeID,IBOrderID,IBCommission,FifoPnlRealized,LevelOfDetail';
  const ROWS = [
    'EOS,,,,-2,30,SYMBOL_SUMMARY',
    'EOS,20250306100000,,9,-2,30,ORDER',
    'EOS,20250306100000,1,9,-1,10,EXECUTION',
    'EOS,20250306100000,2,9,-1,20,EXECUTION',
    'EOS,20250306100000,,,,30,CLOSED_LOT',
  ];
  const CASH = ['Symbol,Date/Time,Amount,Type', 'EOS,20250307,5,Dividends'];
  const coded = (code: string, [header, ...rows]: string[]) => [
    `HEADER,${code},${header}`,
    ...rows.map((row) => `DATA,${code},${row}`),
  ];
  const withoutLevel = (row: string) => row.replace(/,\w+$/, '');

  test.each([
    ['bare sections', [...CASH, HEADER, ...ROWS, ...CASH]],
    ['section codes', [...coded('TRNT', [HEADER, ...ROWS]), ...coded('CTRN', CASH)]],
    ['no level of detail', [HEADER, ...ROWS].map(withoutLevel)],
    [
      'one header for two accounts',
      ['BOF,U1', 'BOA,U1', 'BOS,TRNT,Trades', HEADER, ...ROWS.slice(0, 3), 'EOS,TRNT,3,0', 'EOA,U1'].concat([
        'BOA,U2',
        'BOS,TRNT,Trades',
        ...ROWS.slice(3),
        'EOS,TRNT,2,0',
        'EOA,U2',
        'EOF',
      ]),
    ],
  ])('only executions are read, with %s', async (_, rows) => {
    expect(await read(lines(...rows))).toMatchObject({
      trades: [
        { pnl: '10', positionId: '9', externalId: '1' },
        { pnl: '20', positionId: '9', externalId: '2' },
      ],
      skipped: { totals: 3 },
      bad: [],
    });
  });

  test('orders are read where there are no executions', async () => {
    expect((await read(lines(HEADER, ...ROWS.filter((row) => !row.endsWith('EXECUTION'))))).pnls).toEqual(['30']);
  });

  test('a row is not passed over as a repeat unless the sums agree', async () => {
    const rows = [HEADER, ...ROWS.slice(1, 3)].map(withoutLevel);
    await expect(read(lines(...rows))).rejects.toThrow(/Add Level of Detail/);
  });

  const xml = (body: string) => `<FlexQueryResponse><Trades>${body}</Trades></FlexQueryResponse>`;

  test('XML tells levels by their elements', async () => {
    const fill = 'currency="EUR" tradeDate="2025-03-06" tradeTime="10:00:00" openCloseIndicator="C;O"';
    const file = xml(['Order', 'Trade', 'Lot'].map((name) => `<${name} ${fill} fifoPnlRealized="0"/>`).join(''));
    expect((await read(file)).trades).toMatchObject([{ pnl: '0', currency: 'EUR', closed: '2025-03-06T10:00' }]);
  });

  test('fills with no P&L are refused', async () => {
    await expect(read(xml('<Trade symbol="X" dateTime="20250306"/>'))).rejects.toThrow(/fills with no P&L/);
  });
});

test('an activity statement gives one trade for each closing order', async () => {
  const file = await read(
    lines(
      'Statement,Header,Field Name,Field Value',
      'Statement,Data,Title,Activity Statement',
      'Open Positions,Header,DataDiscriminator,Currency,Symbol,Quantity,Unrealized P/L,Code',
      'Open Positions,Data,Summary,USD,ABC,5,99,',
      'Trades,Header,DataDiscriminator,Currency,Symbol,Date/Time,Quantity,Realized P/L,Realized P/L %,Code',
      'Trades,Data,Order,USD,ABC,"2025-03-03, 10:00:00","-1,000",0,0,O',
      'Trades,Data,Order,USD,ABC,"2025-03-04, 10:00:00","1,000","1,250",3,C;P',
      'Trades,Data,Trade,USD,ABC,"2025-03-04, 10:00:00","1,000","1,250",3,C;P',
      'Trades,SubTotal,,USD,ABC,,0,1250,,',
      'Trades,Data,Trade,USD,DEF,"2025-03-05, 10:00:00",-1,-50,3,C',
      'Trades,SubTotal,,USD,DEF,,0,-50,,',
      'Trades,Total,,USD,,,,1200,,',
      'Trades,Header,DataDiscriminator,Currency,Symbol,Date/Time,Quantity,MTM in USD,Code',
      'Trades,Data,Order,USD,EUR.USD,"2025-03-05, 10:00:00",100,7,',
    ),
  );
  expect(file).toMatchObject({
    pnls: ['1250', '-50'],
    ownTotal: '1200',
    trades: [{ side: 'short' }, { side: 'long' }],
  });
  expect(file.skipped).toEqual({ 'opening-fill': 1, totals: 4, cash: 1 });
});

describe('an activity statement that has been edited', () => {
  const HEADINGS = 'DataDiscriminator,Symbol,Date/Time,Realized P/L,Code';
  const [ORDER, EXECUTION] = ['Order,ABC,2025-03-04,5,C', 'Trade,ABC,2025-03-04,5,C'];

  test('is refused without its first columns, rather than counted twice', async () => {
    await expect(read(lines(HEADINGS, ORDER, EXECUTION))).rejects.toThrow(/leave its columns as they are/);
  });

  test('never passes over an order that has lost its headings', async () => {
    const file = lines(`Trades,Data,${ORDER}`, `Trades,Header,${HEADINGS}`, `Trades,Data,${ORDER}`);
    expect(await read(file)).toMatchObject({ pnls: ['5'], bad: [{ line: 1 }] });
  });
});

describe('an option that is delivered', () => {
  const statement = (...rows: string[]) =>
    lines(
      'Trades,Header,DataDiscriminator,Symbol,Date/Time,Quantity,T. Price,Realized P/L,Code',
      ...rows.map((row) => `Trades,Data,Order,${row.replace(',', ',"2025-01-17, 16:20:00",')}`),
    );

  test.each(['A', 'Ex'])('is no outcome, since its result is in the stock: code %s', async (code) => {
    expect(await read(statement(`XYZ 17JAN25 50 P,1,0,0,${code};C`, `XYZ,100,50,0,${code};O`))).toMatchObject({
      trades: [],
      skipped: { 'opening-fill': 2 },
      remarks: [expect.stringContaining('1 option assignment or exercise')],
    });
  });

  test('is told from stock called away at cost, and from an expiry', async () => {
    expect((await read(statement('XYZ,-100,50,0,A;C', 'XYZ 17JAN25 40 P,1,0,99,C;Ep'))).pnls).toEqual(['0', '99']);
  });
});

test.each([
  ['DateTime', '20250117;162000', {}, '2025-01-17T21:20'],
  ['DateTime', '20250117;162000', { timezone: 'Europe/Paris' }, '2025-01-17T15:20'],
  ['TradeDate', '20250117', {}, '2025-01-17T00:00'],
])('times are US Eastern unless a zone is given: %s %s %o', async (heading, time, options, closed) => {
  const file = lines(`Symbol,${heading},FifoPnlRealized`, `X,${time},5`);
  expect((await read(file, options)).trades).toMatchObject([{ closed }]);
});
