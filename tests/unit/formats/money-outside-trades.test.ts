import { expect, test } from 'vitest';
import { lines, page, read } from './files';

const TRADE = ['Symbol,DateTime,CurrencyPrimary,FifoPnlRealized', 'X,20250306,USD,5'];
const ACTIONS = [
  'Symbol,Date/Time,CurrencyPrimary,ActionID,FifoPnlRealized,LevelOfDetail',
  'Y,20250307,EUR,1,120.50,DETAIL',
  'Y,20250307,EUR,1,120.50,SUMMARY',
];

test.each([
  ['Flex CSV', lines(...TRADE, ...ACTIONS)],
  [
    'Flex XML',
    `<FlexQueryResponse><Trades><Trade symbol="X" dateTime="20250306" fifoPnlRealized="5"/></Trades>
     <CorporateActions><CorporateAction currency="EUR" fifoPnlRealized="120.50"/></CorporateActions></FlexQueryResponse>`,
  ],
  [
    'an activity statement',
    lines(
      'Trades,Header,DataDiscriminator,Currency,Symbol,Date/Time,Quantity,Realized P/L,Code',
      'Trades,Data,Order,USD,X,"2025-03-06, 10:00:00",-1,5,C',
      'Corporate Actions,Header,Asset Category,Currency,Description,Realized P/L',
      'Corporate Actions,Data,Stocks,EUR,Merged,120.50',
      'Corporate Actions,Data,Total,,,120.50',
      'Corporate Actions,Data,Total in USD,,,130',
    ),
  ],
])('P&L from corporate actions is remarked on in %s', async (_, file) => {
  expect(await read(file)).toMatchObject({ pnls: ['5'], remarks: [expect.stringMatching(/: \+120\.50 EUR\./)] });
});

test.each([
  ['with', true, '4.50'],
  ['without', false, '4.00'],
])('MetaTrader 5 charges booked apart are remarked on, %s Positions', async (_, hasPositions, amount) => {
  const positions = [
    'Time|Position|Symbol|Type|Volume|Price|S / L|T / P|Time|Price|Commission|Swap|Profit',
    '2025.03.03 09:00:00|2|X|buy|1|1|||2025.03.03 11:00:00|1|0|0|30.00',
  ];
  const file = await read(
    page([
      'Account:*4|42 (USD, Server, real, Hedge)',
      ...(hasPositions ? positions : []),
      'Time|Deal|Symbol|Type|Direction|Volume|Price|Order|Commission|Fee|Swap|Profit|Balance|Comment',
      '2025.03.03 00:00:00|1||balance|||||0|0|0|1 000.00|0|',
      '2025.03.03 11:00:00|3|X|sell|out|1|1|3|0|-0.50|0|30.00|0|',
      '2025.03.03 23:59:00|4||daily commission|||||0|0|0|-4.00|0|',
    ]),
  );
  expect(file.pnls).toEqual([hasPositions ? '30' : '29.5']);
  expect(file.remarks).toEqual([expect.stringMatching(new RegExp(`: [-−]${amount} USD`))]);
});

test.each([
  ['Fees', '1.50', '17.5'],
  ['Net P&L', '17.25', '17.25'],
])('a Tradovate file with %s added by hand is still read as Tradovate', async (name, value, pnl) => {
  const file = await read(
    lines(
      `Position ID,Timestamp,Contract,P/L,Bought Timestamp,Sold Timestamp,${name}`,
      `9,06/09/2025 23:00:00,MNQ,19.00,06/09/2025 10:05:00,06/09/2025 10:00:00,${value}`,
    ),
  );
  expect(file.trades).toMatchObject([{ pnl, closed: '2025-06-09T10:05', positionId: 'MNQ short 2025-06-09T10:00:00' }]);
});
