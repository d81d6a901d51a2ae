import fc from 'fast-check';
import { expect, it } from 'vitest';
import { explainSize } from '../../lib/domain/sizing/advice';
import { HOLDS, rangeUnder } from '../../lib/domain/sizing/holds';
import { seededRandom } from '../../lib/stats/random';
import { suggestSizes, type Candidate } from '../../lib/stats/sizing/suggest';
import reference from '../fixtures/sizing.json';
import { sum } from '../support/method';
import { expectNear } from '../support/near';
import { SEEDED } from './seeded';

const FREE = { least: 0.5, most: 2 };
const CAPPED = { least: 0.5, most: 1 };
const FIXED = { least: 1, most: 1 };
const STOPPED = { least: 0, most: 0 };

const candidate = (pnl: number[], range = FREE): Candidate => ({
  pnl: Float64Array.from(pnl),
  worstDay: null,
  ...range,
});
const product = (x: number[], y: number[]) => sum(x.map((value, at) => value * y[at]));

it('matches the desk worked with SciPy', () => {
  const { suggestions } = suggestSizes(
    reference.map(({ dailyPnl, declaredWorstDay, verdict }) => ({
      ...candidate(dailyPnl, { losing: STOPPED, 'too-early': FIXED }[verdict] ?? (declaredWorstDay ? FREE : CAPPED)),
      worstDay: declaredWorstDay === null ? null : Number(declaredWorstDay),
    })),
  );
  reference.forEach(({ shrunkDailySharpe, dailyRisk, size }, place) => {
    expectNear(suggestions[place].performance?.shrunkSharpe, shrunkDailySharpe, 1e-9);
    expectNear(suggestions[place].performance?.dailyRisk, dailyRisk, 1e-9);
    expect(suggestions[place].size).toBeCloseTo(size, 3);
  });
});

/** Among them are near copies, exact copies and exact hedges, late starters, and sizes a thousand times apart. */
const desks = fc
  .tuple(
    fc.integer(),
    fc.integer({ min: 5, max: 400 }),
    fc.array(
      fc.record({
        common: fc.constantFrom(0, 0, 1, -1),
        own: fc.constantFrom(0, 0.05, 1, 1),
        drift: fc.constantFrom(-0.05, 0, 0.03, 0.06, 0.1),
        scale: fc.constantFrom(1, 30, 50, 100, 1000),
        starts: fc.constantFrom(0, 0, 0.5, 0.8),
        range: fc.constantFrom(FREE, FREE, FREE, FREE, CAPPED, FIXED, STOPPED),
      }),
      { minLength: 1, maxLength: 12, size: 'max' },
    ),
  )
  .map(([seed, length, shapes]) => {
    const random = seededRandom(seed);
    const market = Array.from({ length }, () => random() - 0.5);
    return shapes.map(({ common, own, drift, scale, starts, range }) => {
      const noise = common === 0 ? 1 : own;
      const pnl = market.map((move) => scale * (common * move + noise * (random() - 0.5) + drift));
      return candidate(pnl.fill(0, 0, Math.floor(starts * length)), range);
    });
  });

/** The whole matrix, which the product never forms. */
function correlationsOf(desk: Candidate[]) {
  const scaled = desk.map(({ pnl: [...pnl] }) => {
    const days = pnl.length - pnl.findIndex((amount) => amount !== 0);
    const typical = Math.sqrt(product(pnl, pnl) / days);
    return { days, z: pnl.map((amount) => amount / typical) };
  });
  return scaled.map((x) =>
    scaled.map((y) => (x === y ? 1 : product(x.z, y.z) / Math.sqrt((x.days + 100) * (y.days + 100)))),
  );
}

it('meets the Karush-Kuhn-Tucker conditions, so no other sizes earn more for the risk', () => {
  const slack = 2e-3;
  fc.assert(
    fc.property(desks, (desk) => {
      const { suggestions } = suggestSizes(desk);
      const matrix = correlationsOf(desk);
      const risks = suggestions.map(({ performance }) => performance!.dailyRisk);
      const best = suggestions.map(({ bestSize }, at) => bestSize * risks[at]);
      const covariances = (of: number[]) => matrix.map((row) => product(row, of));
      const used = product(best, covariances(best)) / product(risks, covariances(risks));

      // Each size narrows the multipliers that could explain it. Some must be left.
      let [lowest, highest] = [0, Infinity];
      covariances(best).forEach((covariance, at) => {
        const [{ bestSize, performance }, { least, most }] = [suggestions[at], desk[at]];
        expect(bestSize >= least && bestSize <= most).toBe(true);
        for (const direction of [1, -1]) {
          if (direction * ((direction > 0 ? most : least) - bestSize) < slack) continue;
          const [gain, cost] = [direction * performance!.shrunkSharpe, direction * covariance + slack * risks[at]];
          if (gain > 0) highest = Math.min(highest, cost / gain);
          else if (gain < 0) lowest = Math.max(lowest, cost / gain);
          else expect(cost).toBeGreaterThan(0);
        }
      });
      expect(lowest).toBeLessThanOrEqual(highest);
      if (used < 1 - slack) expect(highest).toBe(Infinity);
      if (used > 1 + 1e-9) expect(lowest).toBe(0);

      const variance = product(risks, covariances(risks));
      covariances(risks).forEach((covariance, at) =>
        expect(suggestions[at].riskShare).toBeCloseTo((risks[at] * covariance) / variance, 9),
      );
    }),
    SEEDED,
  );
});

it('goes as far towards the best sizes as keeps the last 250 days within 1.1 times their swing', () => {
  let heldBack = 0;
  fc.assert(
    fc.property(desks, (desk) => {
      const { suggestions, step } = suggestSizes(desk);
      const swing = (sizes: number[]) =>
        Math.hypot(
          ...[...desk[0].pnl]
            .map((_, day) =>
              product(
                sizes,
                desk.map(({ pnl }) => pnl[day]),
              ),
            )
            .slice(-250),
        );
      const room = 1.1 * swing(desk.map(() => 1)) - swing(suggestions.map(({ size }) => size));
      for (const { size, bestSize } of suggestions) expect(size - 1).toBeCloseTo(step * (bestSize - 1), 9);
      expect(room).toBeGreaterThan(-1e-6);
      if (step === 1) return;
      expect(room).toBeLessThan(1e-6);
      heldBack++;
    }),
    { ...SEEDED, numRuns: 150 },
  );
  expect(heldBack).toBeGreaterThan(0);
});

it('takes daily risk from the last 60 gains and losses, with the largest cut to the second largest', () => {
  const everyOtherDay = Array.from({ length: 58 }, () => [3, 0]).flat();
  const { suggestions } = suggestSizes([
    candidate([900, 900, -5000, 4, ...everyOtherDay]),
    candidate([...Array(116).fill(0), 10, 0, 0, 0]),
    candidate(Array(120).fill(0), STOPPED),
  ]);
  expectNear(suggestions[0].performance?.dailyRisk, Math.sqrt((16 + 16 + 58 * 9) / 118));
  expectNear(suggestions[1].performance?.dailyRisk, 5);
  expect(suggestions[2]).toMatchObject({ performance: null, size: 0 });
});

it('never gives a reason that its figures contradict', () => {
  const between = (min: number, max: number) => fc.integer({ min: 100 * min, max: 100 * max }).map((n) => n / 100);
  const cases = fc.record({
    holds: fc.subarray([...HOLDS], { maxLength: 2 }),
    place: fc.oneof(between(0, 1), fc.constantFrom(0, 1)),
    step: fc.oneof(between(0, 1), fc.constant(1)),
    sharpe: between(-2, 3),
    averageSharpe: between(-1, 2),
    correlation: between(-1, 1),
    partner: fc.constantFrom('Carry', undefined),
  });
  const seen = new Set<string>();
  fc.assert(
    fc.property(cases, ({ place, step, ...grounds }) => {
      const { holds, sharpe, averageSharpe, correlation, partner } = grounds;
      const { least, most } = rangeUnder(holds);
      const bestSize = least + place * (most - least);
      const size = 1 + step * (bestSize - 1);
      const reason = explainSize({ ...grounds, size, bestSize });
      const claims: Record<string, boolean> = {
        'Add:': size > 1,
        'Cut:': size > 0 && size < 1,
        'Stop:': size === 0,
        'Keep:': Math.abs(size - 1) < 0.05,
        'earns more': sharpe > Math.max(0, averageSharpe),
        'earns less': sharpe < averageSharpe,
        'earns enough': sharpe > 0,
        'not expected to make money': sharpe <= 0,
        'does not move with them': !partner && correlation < 0.2,
        'moves with Carry': partner === 'Carry',
        'moves with the rest': correlation >= 0.2,
        'gain when the rest lose': correlation < 0,
        'loses money': holds.includes('losing'),
        'too short': holds.includes('too-early'),
        'no declared worst day': holds.includes('no-worst-day'),
        'cannot be given more': most === 1,
        'more of it looks better': bestSize > size,
        'less of it looks better': bestSize < size,
        'swing more': step < 1,
      };
      for (const [words, isTrue] of Object.entries(claims)) {
        if (!reason.includes(words)) continue;
        expect(isTrue, reason).toBe(true);
        seen.add(words);
      }
    }),
    { ...SEEDED, numRuns: 5000 },
  );
  expect(seen.size).toBe(19);
});
