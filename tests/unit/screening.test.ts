import { describe, expect, it } from 'vitest';
import { toleranceSentence } from '@/components/workbench/screening/screening-wording';
import type { Counts } from '@/lib/stats/beta';
import { tradesNeeded } from '@/lib/stats/planning';
import { estimate, posterior } from '@/lib/stats/posterior';
import { FLAT_PRIOR, scepticalPrior } from '@/lib/stats/priors';
import { screen, tolerableFakeRate, tolerableInLast } from '@/lib/stats/screening';
import { wilsonInterval } from '@/lib/stats/wilson';
import { expectNear } from '../support/near';

const BACKTEST = { passesReal: 0.8, passesFake: 0.1 };

describe('screening', () => {
  it('finds the chance that a pass is real', () => {
    expectNear(screen(0.05, [BACKTEST])[0].pReal, 8 / 27);
    expectNear(screen(0.2, [BACKTEST])[0].pReal, 2 / 3);
  });

  it('makes each result the next base rate', () => {
    // Of 1,000 ideas, 40 real and 95 fake pass the first, and 28 and 19 of those the second.
    const checks = screen(0.05, [BACKTEST, { passesReal: 0.7, passesFake: 0.2 }]);
    expectNear(checks[1].pReal, 28 / 47);
    expectNear(tolerableInLast(0.05, checks, 0.5), 28 / 95);
  });

  it('solves for the false-positive rate', () => {
    expectNear(tolerableFakeRate(0.05, 0.8, 0.5), 4 / 95);
    expect(tolerableFakeRate(0.9, 0.8, 0.5)).toBe(1);
  });

  it('has no answer when nothing passes', () => {
    const checks = screen(0.05, [{ passesReal: 0, passesFake: 0 }, BACKTEST]);
    expect([checks[1].pReal, tolerableInLast(0.05, checks, 0.5)]).toEqual([null, null]);
  });

  it('never rounds the tolerable rate up', () => {
    expect(toleranceSentence('Paper', 0.5, 28 / 95)).toContain('at most 29.4% of fakes');
    expect(toleranceSentence('Paper', 0.5, 0.3 - 0.1)).toContain('at most 20% of fakes');
  });
});

describe('trades needed', () => {
  it.for([
    ['flat', FLAT_PRIOR, 753, 1068],
    ['sceptical', scepticalPrior(0.5), 840, 1158],
  ] as const)('at 53%% under the %s prior', ([, prior, toConvince, toClear]) => {
    const pEdge = (counts: Counts) => estimate(prior, counts, 0.5).pEdge;
    expect(tradesNeeded(pEdge, 0.53, 0.95)).toBe(toConvince);
    expect(tradesNeeded((counts) => posterior(prior, counts, 0.5).low, 0.53, 0.5)).toBe(toClear);
    expect(tradesNeeded(pEdge, 0.5, 0.95)).toBeNull();
    expect(tradesNeeded(pEdge, 0.47, 0.95)).toBeNull();
  });
});

describe('the Wilson interval', () => {
  // The worked examples of Newcombe (1998), Statistics in Medicine 17:857. SciPy's binomtest gives the same.
  it.for([
    [81, 263, 0.2553, 0.3662],
    [15, 148, 0.0624, 0.1605],
    [0, 20, 0, 0.1611],
    [1, 29, 0.0061, 0.1718],
  ])('of %i in %i is as published', ([wins, decided, low, high]) => {
    expect(wilsonInterval({ wins, losses: decided - wins })).toEqual({
      low: expect.closeTo(low, 4),
      high: expect.closeTo(high, 4),
    });
  });
});
