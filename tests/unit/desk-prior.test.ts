import betaln from '@stdlib/math-base-special-betaln';
import { expect, it } from 'vitest';
import type { Counts } from '@/lib/stats/beta';
import { fitDeskPrior } from '@/lib/stats/desk-prior';
import { posterior } from '@/lib/stats/posterior';
import { seededRandom } from '@/lib/stats/random';
import { times } from './records';

function scoreOf(records: Counts[], mean: number, weight: number) {
  const [a, b] = [mean * weight, (1 - mean) * weight];
  const fit = records.reduce((sum, { wins, losses }) => sum + betaln(a + wins, b + losses) - betaln(a, b), 0);
  return fit - Math.log(weight / 100) ** 2 / 4.5;
}

function desk(seed: number, size: number, centre: number, spread: number) {
  const random = seededRandom(seed);
  return Array.from({ length: size }, () => {
    const [rate, decided] = [centre + spread * (2 * random() - 1), Math.ceil(600 * random() ** 2)];
    const wins = times(decided, 0).filter(() => random() < rate).length;
    return { wins, losses: decided - wins };
  });
}

const record = (wins: number, losses: number) => ({ wins, losses });

it.each([
  ['coins', desk(1, 12, 0.5, 0)],
  ['a narrow spread', desk(2, 20, 0.53, 0.05)],
  ['a wide spread', desk(3, 10, 0.5, 0.45)],
  ['low rates', desk(4, 10, 0.1, 0.08)],
  ['one trade each', [...times(7, record(1, 0)), ...times(3, record(0, 1))]],
  ['long identical records', times(10, record(52_000, 48_000))],
  ['opposite extremes', [...times(5, record(300, 0)), ...times(5, record(0, 300))]],
  ['no loss at all', times(10, record(5, 0))],
  ['no win at all', times(10, record(0, 5))],
  ['an outlier', [...times(11, record(500, 500)), record(45, 5)]],
])('fits %s at least as well as any point of a grid', (_, records) => {
  let best = -Infinity;
  for (let step = 0; step <= 30; step++) {
    for (let percent = 1; percent < 100; percent++) {
      best = Math.max(best, scoreOf(records, percent / 100, 2 * 500 ** (step / 30)));
    }
  }
  const { a, b } = fitDeskPrior(records);
  expect(a + b).toBeGreaterThanOrEqual(2 - 1e-9);
  expect(a + b).toBeLessThanOrEqual(1000 + 1e-9);
  expect(scoreOf(records, a / (a + b), a + b)).toBeGreaterThanOrEqual(best - 1e-4);
  for (const counts of [...records, record(0, 0)]) {
    for (const figure of Object.values(posterior({ a, b }, counts, 0.5))) expect(figure).toBeGreaterThanOrEqual(0);
  }
});
