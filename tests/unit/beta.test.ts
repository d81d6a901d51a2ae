import { describe, expect, it } from 'vitest';
import { credibleInterval, mean, probabilityAbove, probabilityBelow, update, variance } from '@/lib/stats/beta';
import { density } from '@/lib/stats/density';
import reference from '../fixtures/beta.json';

describe('against SciPy and mpmath', () => {
  it('has every reference case', () => {
    expect(reference.cases).toHaveLength(275);
  });

  it.each(reference.cases)('Beta($priorA, $priorB) after $wins-$losses, above $threshold', (known) => {
    const beta = update({ a: known.priorA, b: known.priorB }, known);
    const { low, high } = credibleInterval(beta);
    const pairs = {
      a: [beta.a, known.a],
      b: [beta.b, known.b],
      mean: [mean(beta), known.mean],
      low: [low, known.q025],
      high: [high, known.q975],
      above: [probabilityAbove(beta, known.threshold), known.tail],
      below: [probabilityBelow(beta, known.threshold), 1 - known.tail],
    } as const;
    for (const [name, [actual, expected]] of Object.entries(pairs)) {
      expect(Math.abs(actual - expected), name).toBeLessThanOrEqual(1e-9);
    }
  });
});

describe('against closed forms', () => {
  it('keeps the digits of a tiny tail on either side', () => {
    // Beta(n, 1) has the distribution function x^n.
    expect(probabilityBelow({ a: 200, b: 1 }, 0.5) * 2 ** 200).toBeCloseTo(1, 9);
    expect(probabilityAbove({ a: 1, b: 200 }, 0.5) * 2 ** 200).toBeCloseTo(1, 9);
  });

  it.each([1, 7, 51, 333, 500_000])('gives a level record of %i exactly one half', (count) => {
    expect(probabilityAbove({ a: count, b: count }, 0.5)).toBe(0.5);
  });

  it('has the variances of the uniform and the parabola', () => {
    expect(variance({ a: 1, b: 1 })).toBeCloseTo(1 / 12, 14);
    expect(variance({ a: 2, b: 2 })).toBeCloseTo(1 / 20, 14);
  });

  it.each([0, 0.1, 0.5, 0.7, 1])('has the polynomial densities at %d', (rate) => {
    expect(density({ a: 1, b: 1 }, rate)).toBeCloseTo(1, 12);
    expect(density({ a: 2, b: 1 }, rate)).toBeCloseTo(2 * rate, 12);
    expect(density({ a: 1, b: 3 }, rate)).toBeCloseTo(3 * (1 - rate) ** 2, 12);
    expect(density({ a: 7, b: 3 }, rate)).toBeCloseTo(252 * rate ** 6 * (1 - rate) ** 2, 12);
  });

  it('peaks like the normal curve on a million trades, without overflow', () => {
    const deviation = 0.5 / Math.sqrt(1e6);
    expect(density({ a: 5e5, b: 5e5 }, 0.5) * deviation * Math.sqrt(2 * Math.PI)).toBeCloseTo(1, 5);
  });
});
