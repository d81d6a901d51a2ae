import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { outlookOf } from '@/lib/domain/outlook';
import { judge } from '@/lib/domain/verdict';
import { criteria, recordOf, run, unpricedRun, type Result } from './records';
import { SEEDED } from './seeded';

function outlookFor(days: (Result | Result[])[], given = criteria()) {
  const record = recordOf(days);
  const shrunk = (100 * given.breakEven + record.wins) / (100 + record.wins + record.losses);
  return outlookOf(record, given, judge(record, given), shrunk);
}

describe('the trades that an outlook asks for', () => {
  it.each([
    ['edge', 110, 90, 'win', 'loss', criteria()],
    ['losing', 40, 60, 'win', 'loss', criteria()],
    ['edge', 9, 1, 'win', 'loss', criteria()],
    ['edge', 110, 90, 1, -1, criteria(1)],
    ['edge', 110, 90, 1, -1, criteria(8)],
    ['losing', 40, 60, 1, -1, criteria()],
    ['edge', 9, 1, 1, -1, criteria(1)],
    ['edge', 33, 67, 3, -1, criteria(1, 0.25)],
    ['losing', 160, 40, 1, -6, criteria(6, 6 / 7)],
  ] as const)('bring %s from %i-%i at %s and %s, and fewer do not', (towards, wins, losses, win, loss, given) => {
    const outlook = outlookFor(run(wins, losses, win, loss), given)!;
    expect(outlook.towards).toBe(towards);

    const rate = (100 * given.breakEven + wins) / (100 + wins + losses);
    function verdictAfter(trades: number, round: (wins: number) => number) {
      const won = round(trades * rate);
      return judge(recordOf(run(wins + won, losses + trades - won, win, loss)), given).verdict;
    }
    // Real wins are whole, so each is rounded the way that the claim needs.
    const [helping, hindering] = towards === 'edge' ? [Math.ceil, Math.floor] : [Math.floor, Math.ceil];
    expect(verdictAfter(outlook.trades, helping)).toBe(towards);
    expect(verdictAfter(Math.floor(0.95 * outlook.trades), hindering)).toBe('unproven');
  });

  it('include the scratches that come with them', () => {
    const plain = outlookFor(unpricedRun(110, 90))!.trades;
    const halfScratches = outlookFor(unpricedRun(110, 90).map((result) => [result, 'scratch']))!.trades;
    expect(Math.abs(halfScratches / (2 * plain) - 1)).toBeLessThan(0.012);
  });
});

describe('there is no outlook', () => {
  it.each([
    ['with a verdict', run(150, 50)],
    ['for a level record', run(100, 100)],
    ['with no trade', []],
    ['with only scratches', [0, 0]],
    ['with no day that gained or lost', [[1, -1]]],
  ])('%s', (_, days) => {
    expect(outlookFor(days)).toBeNull();
  });
});

it('never points a record that makes money towards losing, or the reverse', () => {
  const result = fc.oneof(fc.integer({ min: -30, max: 30 }), fc.constantFrom(1, 2, -1));
  fc.assert(
    fc.property(fc.array(fc.array(result, { maxLength: 3 }), { maxLength: 50, size: 'max' }), (days) => {
      const outlook = outlookFor(days);
      if (outlook) expect(outlook.towards).toBe(recordOf(days).netPnl > 0n ? 'edge' : 'losing');
    }),
    SEEDED,
  );
});
