import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  formatAmount,
  formatPnl,
  formatProbability,
  formatRate,
  formatSetRate,
  plural,
} from '@/lib/domain/wording/format';
import { formatClock, formatDate } from '@/lib/domain/wording/format-time';
import { SEEDED } from './seeded';

describe('formatProbability', () => {
  it.each([
    [0, '<0.1%'],
    [0.00099, '<0.1%'],
    [0.001, '0.1%'],
    [0.8763, '87.6%'],
    [0.9209, '92.1%'],
    [0.999, '99.9%'],
    [0.99901, '>99.9%'],
    [1, '>99.9%'],
  ])('prints %d as %s', (probability, text) => {
    expect(formatProbability(probability)).toBe(text);
  });

  it('never prints 0% or 100%', () => {
    fc.assert(
      fc.property(fc.integer({ min: 0, max: 20_000 }), (steps) => {
        const nearZero = steps / 1e7;
        for (const probability of [nearZero, 1 - nearZero]) {
          expect(formatProbability(probability)).not.toMatch(/^(0|100)(\.0)?%$/);
        }
      }),
      SEEDED,
    );
  });
});

it('prints a measured rate to one place, and a chosen one without padding', () => {
  expect([0.55, 160 / 300, 1].map(formatRate)).toEqual(['55.0%', '53.3%', '100.0%']);
  expect([0.5, 0.07, 1 / 3].map(formatSetRate)).toEqual(['50%', '7%', '33.33%']);
});

it('counts things in words', () => {
  expect([0, 1, 1200].map((count) => plural(count, 'win'))).toEqual(['0 wins', '1 win', '1,200 wins']);
  expect(plural(2, 'loss', 'losses')).toBe('2 losses');
});

it.each([
  ['0', '0.00', '0.00'],
  ['20', '20.00', '+20.00'],
  ['-3097.64', '-3,097.64', '-3,097.64'],
  ['0.00000001', '0.00000001', '+0.00000001'],
  ['9007199254740993.12345678', '9,007,199,254,740,993.12345678', '+9,007,199,254,740,993.12345678'],
])('prints every digit of %s', (decimal, amount, pnl) => {
  expect([formatAmount(decimal), formatPnl(decimal)]).toEqual([amount, pnl]);
});

describe('times', () => {
  it.each([
    ['UTC', '2025-03-03T00:00:00'],
    ['America/New_York', '2025-03-02T19:00:00'],
    ['Asia/Kolkata', '2025-03-03T05:30:00'],
  ])('shows midnight UTC on the clocks of %s', (zone, clock) => {
    expect(formatClock('2025-03-03T00:00:00Z', zone)).toBe(clock);
  });

  it('spells the month, so that day and month cannot be confused', () => {
    const dates = ['2025-01-02', '2025-09-30T23:59:00', '2024-12-31'];
    expect(dates.map(formatDate)).toEqual(['2 Jan 2025', '30 Sep 2025', '31 Dec 2024']);
  });
});
