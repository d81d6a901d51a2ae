import betaln from '@stdlib/math-base-special-betaln';
import { describe, expect, it } from 'vitest';
import { probabilityAbove, type Beta } from '@/lib/stats/beta';
import { probabilitiesOfBest, probabilityOfBeating } from '@/lib/stats/compare';
import { chanceOfLuckyEdge } from '@/lib/stats/luck';
import { chancesOfBest } from '../support/method';

const beta = (a: number, b: number) => ({ a, b, breakEven: 0.5, unevenness: 1 });

/** The finite sum that holds when `one.a` is whole. */
function exactlyBeating(one: Beta, other: Beta) {
  let sum = 0;
  for (let i = 0; i < one.a; i++) {
    sum += Math.exp(
      betaln(other.a + i, other.b + one.b) - Math.log(one.b + i) - betaln(1 + i, one.b) - betaln(other.a, other.b),
    );
  }
  return sum;
}

describe('the chance that one hit rate is above another', () => {
  it.each([
    [beta(160, 140), beta(59, 51)],
    [beta(7, 3), beta(1, 1)],
    [beta(2, 1), beta(1, 2)],
    [beta(1, 400), beta(1, 900)],
    [beta(31, 77), beta(33.3, 66.7)],
    [beta(2, 2), beta(520_000, 480_000)],
    [beta(52_000, 48_000), beta(3, 1)],
    [beta(5200, 4800), beta(515_000, 485_000)],
    [beta(900, 100), beta(100, 900)],
    [beta(1, 30), beta(0.4, 25)],
  ])('equals the closed form for even payoffs, in case %#', (one, other) => {
    const expected = exactlyBeating(one, other);
    expect(probabilityOfBeating(one, other)).toBeCloseTo(expected, 6);
    expect(probabilityOfBeating(other, one)).toBeCloseTo(1 - expected, 6);
  });
});

describe('the chance of being best', () => {
  it('is in proportion to a among Beta(a, 1) rates', () => {
    const sizes = [1, 2, 7, 40, 950];
    expect(probabilitiesOfBest(sizes.map((a) => beta(a, 1)))).toEqual(sizes.map((a) => expect.closeTo(a / 1000, 7)));
  });

  it('is the second moment for a narrow rate beside two flat ones', () => {
    const moment = (600_000 * 600_001) / (1_000_000 * 1_000_001);
    const expected = [(1 - moment) / 2, moment, (1 - moment) / 2].map((chance) => expect.closeTo(chance, 7));
    expect(probabilitiesOfBest([beta(1, 1), beta(600_000, 400_000), beta(1, 1)])).toEqual(expected);
  });
});

describe('unlike payoffs', () => {
  const seller = { a: 357, b: 46, t: 0.91, k: 1.02 };
  const trend = { a: 95, b: 204, t: 0.252, k: 1.01 };
  const lumpy = { a: 82, b: 94, t: 0.4, k: 2.63 };
  const coin = { a: 160, b: 140, t: 0.5, k: 1 };
  const young = { a: 3, b: 2, t: 0.26, k: 1.9 };

  it.each([
    ['a seller and a trend follower', [seller, trend]],
    ['one curve at two degrees of unevenness', [coin, { ...coin, k: 4 }]],
    ['a short record and a long one', [young, lumpy]],
    ['five at once', [seller, trend, lumpy, coin, young]],
  ])('are compared on edge for a unit of risk: %s', (_, rivals) => {
    const chances = probabilitiesOfBest(rivals.map(({ a, b, t, k }) => ({ a, b, breakEven: t, unevenness: k })));
    expect(chances).toEqual(chancesOfBest(rivals).map((chance) => expect.closeTo(chance, 6)));
  });
});

describe('the chance that luck shows P(edge) above 95%', () => {
  const priors = [
    [beta(1, 1), 0.5],
    [beta(50, 50), 0.5],
    [beta(25, 75), 0.25],
    [beta(1, 1), 0.01],
    [beta(1, 1), 0.99],
    [beta(600, 400), 0.5],
    [beta(2.5, 15.4), 0.5],
  ] as const;

  it.each(priors)('equals a sum over every record, in case %#', (prior, breakEven) => {
    for (const decided of [1, 4, 10, 37, 200, 1000]) {
      let [sum, lnWays] = [0, 0];
      for (let wins = 0; wins <= decided; wins++) {
        const losses = decided - wins;
        if (probabilityAbove(beta(prior.a + wins, prior.b + losses), breakEven) > 0.95) {
          sum += Math.exp(lnWays + wins * Math.log(breakEven) + losses * Math.log(1 - breakEven));
        }
        lnWays += Math.log(losses / (wins + 1));
      }
      expect(chanceOfLuckyEdge(prior, decided, breakEven), `${decided} trades`).toBeCloseTo(sum, 9);
    }
  });
});
