import { expect, test } from 'vitest';
import { currencyGroups } from '../../components/leaderboard/currency-groups';
import { presetsOn } from '../../components/period/presets';
import { outlookSentence } from '../../components/verdict/outlook-wording';
import { isWholeDate } from '../../lib/client/addresses/period-params';
import { roundAverage } from '../../lib/domain/wording/format';

test('presets count today, and cross the ends of months and years', () => {
  expect(presetsOn('2025-01-10')).toMatchObject({
    'Last 30 days': { from: '2024-12-12', to: null },
    'Last month': { from: '2024-12-01', to: '2024-12-31' },
    'Last 12 months': { from: '2024-01-11', to: null },
  });
  expect(presetsOn('2024-03-31')['Last month']).toEqual({ from: '2024-02-01', to: '2024-02-29' });
  expect(presetsOn('2024-02-29')['Last 12 months']?.from).toBe('2023-03-01');
});

test('a half-typed year or an impossible day is no date', () => {
  const typed = ['0002-03-01', '0202-03-01', '2025-02-30', '2025-13-01', '2024-02-29'];
  expect(typed.filter(isWholeDate)).toEqual(['2024-02-29']);
});

test('an average keeps its cents, and a small one its digits', () => {
  expect(['1552.89473684', '-58.51841935', '0.00125049'].map(roundAverage)).toEqual(['1552.89', '-58.52', '0.00125']);
});

test('the outlook is rounded, and gives a wait only where there is a pace', () => {
  const after = (trades: number, weeks: number | null) =>
    outlookSentence({ basis: 'profit', outlook: { trades, weeks, towards: 'edge' } });
  expect(after(1341, 280)).toContain('about 1,300 more trades, some 5 years at its current pace.');
  expect(after(66_338, 67_415)).toContain('about 66,000 more trades, over 10 years at its current pace.');
  expect(after(59, null)).toMatch(/about 59 more trades\.$/);
  expect(outlookSentence({ basis: 'profit', outlook: null })).toBeNull();
});

test("ranks of net P&L are grouped by currency, the desk's first even when reversed", () => {
  const [gbp, eur, second, first, none] = [
    { rank: 1, currency: 'GBP' },
    { rank: 1, currency: 'EUR' },
    { rank: 2, currency: 'USD' },
    { rank: 1, currency: 'USD' },
    { rank: null, currency: 'USD' },
  ];
  expect(currencyGroups([gbp, eur, second, first, none], 'USD')).toEqual([
    { heading: 'Ranked in USD', rows: [second, first] },
    { heading: 'Ranked in EUR', rows: [eur] },
    { heading: 'Ranked in GBP', rows: [gbp] },
    { heading: 'No amounts', rows: [none] },
  ]);
  expect(currencyGroups([first, none], 'USD')).toEqual([{ heading: null, rows: [first, none] }]);
});
