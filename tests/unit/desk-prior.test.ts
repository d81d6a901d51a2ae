import { expect, it } from 'vitest';
import { fitDeskPrior } from '@/lib/stats/desk-prior';
import { posterior } from '@/lib/stats/posterior';
import { priorAt } from '@/lib/stats/priors';
import { seededRandom } from '@/lib/stats/random';
import { centreOf, deskPriorByGrid, deskScoreOf } from '../support/method';
import { times } from './records';

const record = (w: number, l: number, t = 0.5, k = 1) => ({ w, l, t, k });

function desk(seed: number, size: number, centre: number, spread: number) {
  const random = seededRandom(seed);
  return Array.from({ length: size }, () => {
    const [rate, decided] = [centre + spread * (2 * random() - 1), Math.ceil(600 * random() ** 2)];
    const wins = times(decided, 0).filter(() => random() < rate).length;
    return record(wins, decided - wins);
  });
}

/** Break-evens from 10% to 95%, and hit rates that lie about `shift` above them in log odds. */
function mixedDesk(seed: number, size: number, shift: number, spread: number) {
  const random = seededRandom(seed);
  return Array.from({ length: size }, () => {
    const [t, decided] = [0.1 + 0.85 * random(), 20 + Math.ceil(600 * random() ** 2)];
    const rate = centreOf(t, shift + spread * (2 * random() - 1));
    const wins = times(decided, 0).filter(() => random() < rate).length;
    return record(wins, decided - wins, t, 1 + 3 * random());
  });
}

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
  ['mixed payoffs with no edge', mixedDesk(5, 30, 0, 0)],
  ['mixed payoffs that mostly win', mixedDesk(6, 15, 0.4, 0.5)],
  ['mixed payoffs that mostly lose', mixedDesk(7, 10, -1, 2)],
  ['break-evens at both ends', [...times(5, record(3, 400, 0.01)), ...times(5, record(900, 2, 0.99, 2))]],
])('fits %s at least as well as any point of a grid', (_, records) => {
  const fitted = fitDeskPrior(records.map(({ w, l, t, k }) => ({ wins: w / k, losses: l / k, breakEven: t })));
  const { strength, shift } = fitted;
  expect(strength).toBeGreaterThanOrEqual(2 - 1e-9);
  expect(strength).toBeLessThanOrEqual(1000 + 1e-9);
  expect(Math.abs(shift)).toBeLessThanOrEqual(3);
  expect(deskScoreOf(records, strength, shift)).toBeGreaterThanOrEqual(deskPriorByGrid(records).score - 1e-4);
  for (const { w, l, t } of [...records, record(0, 0)]) {
    for (const figure of Object.values(posterior(priorAt(t, fitted), { wins: w, losses: l }, t)))
      expect(figure).toBeGreaterThanOrEqual(0);
  }
});
