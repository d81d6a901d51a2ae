import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { forEachPrior, PRIORS } from '@/lib/domain/ledger/strategy';
import { estimate, posterior } from '@/lib/stats/posterior';
import { FLAT_PRIOR, scepticalPrior, weightOnData } from '@/lib/stats/priors';
import reference from '../fixtures/method.json';
import { SEEDED } from './seeded';

const breakEvens = fc.integer({ min: 1, max: 99 }).map((percent) => percent / 100);
const records = (max: number) => fc.record({ wins: fc.nat(max), losses: fc.nat(max) });

describe('the two posteriors', () => {
  it.each(reference.records)('match the reference for $wins-$losses at break-even $breakEven', (known) => {
    const computed = forEachPrior(known.breakEven, (prior) => posterior(prior, known, known.breakEven));
    for (const prior of PRIORS) {
      for (const figure of ['mean', 'low', 'high', 'pEdge'] as const) {
        const expected = known[prior][figure];
        const error = Math.abs(computed[prior][figure] - expected);
        expect(error, `${prior} ${figure}`).toBeLessThanOrEqual(Math.max(1e-6 * expected, 1e-12));
      }
    }
  });

  it('give the flat P(edge) that counting coin tosses does', () => {
    // P(p > 1/2) is the chance of at most `wins` heads in wins + losses + 1 tosses.
    fc.assert(
      fc.property(records(200), (record) => {
        const tosses = BigInt(record.wins + record.losses + 1);
        let ways = 1n;
        let total = 0n;
        for (let heads = 0n; heads <= record.wins; heads++) {
          total += ways;
          ways = (ways * (tosses - heads)) / (heads + 1n);
        }
        expect(estimate(FLAT_PRIOR, record, 0.5).pEdge).toBeCloseTo(Number(total) / Number(2n ** tosses), 11);
      }),
      SEEDED,
    );
  });

  it('stay finite and ordered for any record and break-even', () => {
    fc.assert(
      fc.property(records(1_000_000), breakEvens, (record, breakEven) => {
        const both = forEachPrior(breakEven, (prior) => posterior(prior, record, breakEven));
        for (const { low, mean, high, pEdge } of Object.values(both)) {
          expect(0 < low && low < mean && mean < high && high < 1).toBe(true);
          expect(0 <= pEdge && pEdge <= 1).toBe(true);
        }
      }),
      SEEDED,
    );
  });

  it('never lower P(edge) for a win or raise it for a loss', () => {
    fc.assert(
      fc.property(records(2000), breakEvens, ({ wins, losses }, breakEven) => {
        const pEdge = (w: number, l: number) =>
          estimate(scepticalPrior(breakEven), { wins: w, losses: l }, breakEven).pEdge;
        expect(pEdge(wins + 1, losses)).toBeGreaterThanOrEqual(pEdge(wins, losses) - 1e-12);
        expect(pEdge(wins, losses + 1)).toBeLessThanOrEqual(pEdge(wins, losses) + 1e-12);
      }),
      SEEDED,
    );
  });
});

describe('the sceptical prior', () => {
  it('is 100 imaginary trades at break-even', () => {
    expect(scepticalPrior(0.5)).toEqual({ a: 50, b: 50 });
    expect(scepticalPrior(0.25)).toEqual({ a: 25, b: 75 });
  });

  it('leaves two thirds of the weight to 200 trades, and none to an empty record', () => {
    expect(weightOnData(scepticalPrior(0.5), { wins: 110, losses: 90 })).toBeCloseTo(2 / 3, 14);
    expect(weightOnData(scepticalPrior(0.5), { wins: 0, losses: 0 })).toBe(0);
  });
});
