import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { designEffect } from '@/lib/stats/clustering';
import { hitRateEvidence, probabilityReal } from '@/lib/stats/evidence';
import reference from '../fixtures/method.json';
import { expectNear } from '../support/near';
import { recordOf, times, type Result } from './records';
import { SEEDED } from './seeded';

/** The likelihood ratio averaged over the prior's upper part, by the midpoint rule on a grid crowded near break-even. */
function integratedEvidence(wins: number, losses: number, breakEven: number) {
  const steps = 100_000;
  let [weighted, weights] = [0, 0];
  for (let step = 0; step < steps; step++) {
    const along = (step + 0.5) / steps;
    const rate = breakEven + (1 - breakEven) * along ** 4;
    const [up, down] = [Math.log(rate / breakEven), Math.log((1 - rate) / (1 - breakEven))];
    const lnWeight = 3 * Math.log(along) + (100 * breakEven - 1) * up + (100 * (1 - breakEven) - 1) * down;
    weights += Math.exp(lnWeight);
    weighted += Math.exp(lnWeight + wins * up + losses * down);
  }
  return weighted / weights;
}

describe('evidence on hit rate', () => {
  it.each(reference.records)('matches the reference for $wins-$losses at break-even $breakEven', (known) => {
    const evidence = hitRateEvidence(known, known.breakEven);
    expectNear(evidence.for, known.evidenceFor);
    expectNear(evidence.against, known.evidenceAgainst);
  });

  it.each([
    [0, 500, 0.5, 1e-6],
    [0, 1100, 0.5, 1e-6],
    [37.5, 12.25, 0.6, 1e-6],
    // Here the posterior's tail is too small for a double, and is approximated.
    [0, 1300, 0.5, 1e-3],
    [4000, 16_000, 0.5, 1e-3],
    [480_000, 520_000, 0.5, 1e-3],
    [100, 3000, 0.85, 1e-3],
  ])('equals its defining integral at %d-%d, break-even %d', (wins, losses, breakEven, tolerance) => {
    const expected = integratedEvidence(wins, losses, breakEven);
    expectNear(hitRateEvidence({ wins, losses }, breakEven).for, expected, tolerance);
    expectNear(hitRateEvidence({ wins: losses, losses: wins }, 1 - breakEven).against, expected, tolerance);
  });

  it('is a number from 0 to a billion for any record', () => {
    const percents = fc.integer({ min: 1, max: 99 });
    fc.assert(
      fc.property(fc.nat(1e6), fc.nat(1e6), percents, (wins, losses, percent) => {
        for (const evidence of Object.values(hitRateEvidence({ wins, losses }, percent / 100))) {
          expect(evidence > 0 && evidence <= 1e9).toBe(true);
        }
      }),
      SEEDED,
    );
    expect(hitRateEvidence({ wins: 9000, losses: 1000 }, 0.5).for).toBe(1e9);
  });
});

it('gives P(real) of 9.4% at evidence 1.97 and 51% at 20, from a base rate of 5%', () => {
  expect(probabilityReal(0.05, 1.97)).toBeCloseTo(0.094, 3);
  expect(probabilityReal(0.05, 20)).toBeCloseTo(20 / 39, 14);
  expect(probabilityReal(0.2, 1)).toBeCloseTo(0.2, 14);
});

describe('the design effect', () => {
  const day = (wins: number, losses: number) => [...times(wins, 1), ...times(losses, -1)];
  function effectOf(days: Result[][]) {
    const record = recordOf(days);
    return designEffect(record, record.history.clustering);
  }
  const mixed = [...times(10, day(4, 0)), ...times(10, day(0, 4)), ...times(20, day(2, 2))];

  it('is 80/39 for ten days of four wins, ten of none and twenty of two', () => {
    expect(effectOf(mixed)).toBeCloseTo(80 / 39, 12);
  });

  it('ignores scratches, and days of nothing else', () => {
    expect(effectOf([...mixed.map((results) => [...results, 0]), [0, 0]])).toBeCloseTo(80 / 39, 12);
  });

  it('stays between 1 and the size of a day', () => {
    expect(effectOf(times(20, day(2, 2)))).toBe(1);
    expect(effectOf([...times(10, day(4, 0)), ...times(10, day(0, 4))])).toBe(4);
  });

  it('takes whole days as alike under 20 days, or with no win or no loss', () => {
    expect(effectOf(times(19, day(2, 2)))).toBe(4);
    expect(effectOf([day(1, 0), day(2, 1)])).toBe(10 / 4);
    expect(effectOf(times(40, day(3, 0)))).toBe(3);
    expect(effectOf(times(40, day(0, 3)))).toBe(3);
  });
});
