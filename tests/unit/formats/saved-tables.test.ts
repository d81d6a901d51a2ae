import { describe, expect, test } from 'vitest';
import { lines, read } from './files';

describe('tables joined in one file', () => {
  const [HEADER, FIRST] = ['Date,Symbol,Net P&L,Fees', '2025-03-03,ES,5,1'];

  test.each([
    ['Date,Symbol,Fees,Net P&L', '2025-03-04,ES,1,-30'],
    ['Date,Symbol,Unrealised P&L', '2025-03-04,ES,-30'],
  ])('rows under %s are refused, until the first headings return', async (...other) => {
    expect(await read(lines(HEADER, FIRST, ...other, HEADER, '2025-03-05,ES,-2,1'))).toMatchObject({
      pnls: ['5', '-2'],
      bad: [{ line: 4, problem: expect.stringContaining('other headings, on line 3') }],
    });
  });

  test('headings may differ in case, and over columns that are not imported', async () => {
    const file = lines(`${HEADER},Mood`, FIRST, 'DATE,SYMBOL,NET P&L,FEES,Sleep', '2025-03-05,ES,-2,1,well');
    expect(await read(file)).toMatchObject({ pnls: ['5', '-2'], bad: [] });
  });
});

test.each(['NA', 'NULL', 'NaN', '#N/A'])('%s is neither an id nor a currency', async (none) => {
  const file = lines('closed_at,pnl,currency,position_id,external_id', `2025-03-03,5,${none},${none},${none}`);
  expect((await read(file)).trades).toMatchObject([{ currency: undefined, positionId: null, externalId: null }]);
});

test('1.234 is asked about between semicolons, where it may be over a thousand', async () => {
  expect((await read(lines('closed_at,pnl', '2025-03-03,1.234'))).pnls).toEqual(['1.234']);
  await expect(read(lines('closed_at;pnl', '2025-03-03;1.234'))).rejects.toMatchObject({ field: 'decimalMark' });
});

test.each([
  ['Date,P&L', '2025-03-03,£5'],
  ['Date,P&L (£)', '2025-03-03,5'],
])('an old encoding is asked about in %s %s', async (...rows) => {
  await expect(read(Buffer.from(lines(...rows), 'latin1'))).rejects.toMatchObject({ field: 'encoding' });
});
