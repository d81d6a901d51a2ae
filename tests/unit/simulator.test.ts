import { describe, expect, it } from 'vitest';
import { PRESETS } from '@/components/workbench/simulator/simulator-params';
import { seededRandom } from '@/lib/stats/random';
import { chanceOfTouching, coinsTouching, RULES, runningWins, winsToPass } from '@/lib/stats/simulation';
import { expectNear } from '../support/near';

describe('a seeded run', () => {
  it('wins when the draw is below the hit rate', () => {
    const draws = [0.1, 0.9, 0.52, 0.53];
    expect(runningWins(0.53, 4, () => draws.shift()!)).toEqual([0, 1, 1, 2, 2]);
  });

  it('repeats for a seed, and starts the same however long it is', () => {
    const run = (trades: number, seed: number) => runningWins(0.5, trades, seededRandom(seed));
    expect(run(1000, 3).slice(0, 201)).toEqual(run(200, 3));
    expect(run(200, 4)).not.toEqual(run(200, 3));
  });

  it('opens the lucky start with nine wins in ten, which convinces the flat prior alone', () => {
    const { rate, seed, at } = PRESETS['A lucky start'];
    const wins = runningWins(Number(rate) / 100, at, seededRandom(Number(seed)))[at];
    expect([rate, wins, at]).toEqual(['50', 9, 10]);
    expect(Object.values(RULES).map((rule) => rule({ wins, losses: at - wins }))).toEqual([true, false, false]);
  });
});

describe('a coin looked at after every trade', () => {
  // From SciPy, by testing every record of up to 1,000 trades.
  const EXACT = [
    ['flat', 0.40056485],
    ['sceptical', 0.18010375],
    ['evidence', 0.02301246],
  ] as const;

  it.for(EXACT)('passes the %s rule as often as it should', ([name, chance]) => {
    const needed = winsToPass(RULES[name], 1000);
    expectNear(chanceOfTouching(needed)[1000], chance);
    const [touched] = coinsTouching([needed], 1000, 1);
    expect(Math.abs(touched - 1000 * chance)).toBeLessThan(3 * Math.sqrt(1000 * chance * (1 - chance)));
  });

  it('reaches decisive evidence 3.5% of the time by 5,000 trades', () => {
    expect(chanceOfTouching(winsToPass(RULES.evidence, 5000))[5000]).toBeCloseTo(0.035, 3);
  });

  it('first convinces the flat prior with four straight wins', () => {
    expect(chanceOfTouching(winsToPass(RULES.flat, 5))).toEqual([0, 0, 0, 0, 1 / 16, 1 / 16]);
  });
});
