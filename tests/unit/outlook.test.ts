import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { outlookOf } from '@/lib/domain/judging/outlook';
import { judge } from '@/lib/domain/judging/verdict';
import { criteria, recordOf, run, times, unpricedRun, type Result } from './records';
import { SEEDED } from './seeded';

function outlookFor(days: (Result | Result[])[], given = criteria()) {
  const record = recordOf(days);
  return outlookOf(record, given, judge(record, given));
}

describe('the trades that an outlook asks for', () => {
  it.each([
    ['edge', 11, 9, 'win', 'loss', criteria()],
    ['losing', 4, 6, 'win', 'loss', criteria()],
    ['edge', 3, 7, 'win', 'loss', criteria(null, 0.25)],
    ['edge', 11, 9, 1, -1, criteria(1)],
    ['edge', 11, 9, 1, -1, criteria(8)],
    ['losing', 4, 6, 1, -1, criteria()],
    ['edge', 3, 7, 3, -1, criteria(1, 0.25)],
    ['losing', 4, 1, 1, -5, criteria(6)],
  ] as const)(
    'bring %s from a cycle of %i-%i at %s and %s, and fewer do not',
    (towards, wins, losses, win, loss, given) => {
      const cycles = (count: number) => times(count, run(wins, losses, win, loss)).flat();
      const outlook = outlookFor(cycles(10), given)!;
      expect(outlook.towards).toBe(towards);

      // Real trades come whole, so the cycle is rounded the way that the claim needs.
      const needed = outlook.trades / (wins + losses);
      const verdictAfter = (more: number) => judge(recordOf(cycles(10 + more)), given).verdict;
      expect(verdictAfter(Math.ceil(needed))).toBe(towards);
      expect(verdictAfter(Math.floor(0.97 * needed))).toBe('unproven');
    },
  );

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
    ['while it is too early', run(9, 1)],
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
