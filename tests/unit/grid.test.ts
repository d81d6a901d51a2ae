import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Beta, Counts } from '@/lib/stats/beta';
import { betaShape, drawnShape, solveOnGrid } from '@/lib/stats/grid';
import { posterior } from '@/lib/stats/posterior';
import { SEEDED } from './seeded';

const FIGURES = ['mean', 'low', 'high', 'pEdge'] as const;

function expectClosedForm(prior: Beta, counts: Counts, breakEven: number) {
  const [grid, exact] = [solveOnGrid(betaShape(prior), counts, breakEven), posterior(prior, counts, breakEven)];
  for (const name of FIGURES)
    expect(Math.abs(grid[name] - exact[name]), `${name} ${JSON.stringify([prior, counts])}`).toBeLessThan(1e-4);
}

describe('the grid, given a Beta prior', () => {
  const powerOfTen = (min: number, max: number) =>
    fc.integer({ min: 100 * min, max: 100 * max }).map((power) => 10 ** (power / 100));

  it('agrees with the closed form, with break-even inside the posterior where P(edge) is hardest', () => {
    const [imaginary, percent, offset] = [
      powerOfTen(-2, 6),
      fc.integer({ min: 0, max: 100 }),
      fc.integer({ min: -20, max: 20 }),
    ];
    fc.assert(
      fc.property(
        imaginary,
        imaginary,
        powerOfTen(-1, 6).map(Math.round),
        percent,
        offset,
        (a, b, trades, rate, tenths) => {
          const wins = Math.round((trades * rate) / 100);
          const near = (a + wins) / (a + b + trades) + tenths / 20 / Math.sqrt(a + b + trades);
          expectClosedForm({ a, b }, { wins, losses: trades - wins }, Math.min(Math.max(near, 0.01), 0.99));
        },
      ),
      SEEDED,
    );
  });

  it.for([
    [0, 0],
    [1, 0],
    [572, 508],
    [500_500, 499_500],
    [1_000_000, 0],
    [0, 1_000_000],
  ])('agrees at %i wins and %i losses', ([wins, losses]) => {
    for (const [a, b] of [
      [1, 1],
      [50, 50],
      [0.01, 0.01],
      [0.01, 1e6],
    ])
      expectClosedForm({ a, b }, { wins, losses }, 0.5);
  });
});

describe('the grid, given a drawn prior', () => {
  const SHAPES = {
    peak: [
      [0.4, 0],
      [0.5, 1],
      [0.6, 0],
    ],
    humps: [
      [0.3, 0],
      [0.4, 2],
      [0.45, 0],
      [0.55, 0],
      [0.6, 1],
      [0.7, 0],
    ],
    block: [
      [0.45, 1],
      [0.55, 1],
    ],
  };

  // From SciPy, by the trapezium rule on four million evenly spaced rates.
  it.for([
    ['peak', 0, 0, [0.5, 0.422361, 0.577639, 0.5]],
    ['peak', 110, 90, [0.530401, 0.476771, 0.580566, 0.864557]],
    ['peak', 500_500, 499_500, [0.500498, 0.49952, 0.501478, 0.840833]],
    ['peak', 900, 100, [0.598409, 0.59558, 0.599807, 1]],
    ['humps', 52, 48, [0.533868, 0.386765, 0.633663, 0.673912]],
    ['humps', 5000, 5000, [0.483013, 0.447576, 0.552031, 0.333333]],
    ['block', 6, 2, [0.50654, 0.453866, 0.548225, 0.598207]],
    ['block', 900, 100, [0.549295, 0.547404, 0.549982, 1]],
    ['block', 900_000, 100_000, [0.549999, 0.549997, 0.55, 1]],
    ['block', 100_000, 900_000, [0.450001, 0.45, 0.450003, 0]],
  ] as const)('solves the %s after %i wins and %i losses', ([name, wins, losses, expected]) => {
    const grid = solveOnGrid(
      drawnShape(SHAPES[name].map(([rate, density]) => ({ rate, density }))),
      { wins, losses },
      0.5,
    );
    for (const [index, figure] of FIGURES.entries())
      expect(Math.abs(grid[figure] - expected[index]), figure).toBeLessThan(1e-4);
  });

  it('takes a ramp from 0 to 1 for Beta(2, 1)', () => {
    // After three wins the distribution function is the rate to the fifth power.
    const grid = solveOnGrid(
      drawnShape([
        { rate: 0, density: 0 },
        { rate: 1, density: 7 },
      ]),
      { wins: 3, losses: 0 },
      0.5,
    );
    expect(FIGURES.map((name) => grid[name])).toEqual(
      [5 / 6, 0.025 ** 0.2, 0.975 ** 0.2, 31 / 32].map((value) => expect.closeTo(value, 4)),
    );
    for (const { rate, density } of grid.curve) expect(density).toBeCloseTo(5 * rate ** 4, 2);
  });
});
