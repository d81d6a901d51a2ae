import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  divideHalfEven,
  isInRange,
  parseDecimal,
  toApproximate,
  toDecimal,
  toDecimalOrNull,
} from '@/lib/domain/money/money';
import { SEEDED } from './seeded';

const totals = fc.bigInt(-(10n ** 30n), 10n ** 30n);

describe('parseDecimal', () => {
  it.each([
    ['0', 0n],
    ['-0.00', 0n],
    ['+1', 100_000_000n],
    ['.5', 50_000_000n],
    ['5.', 500_000_000n],
    ['007.10', 710_000_000n],
    ['-3097.64', -309_764_000_000n],
    ['1e-5', 1000n],
    ['1.5E+3', 150_000_000_000n],
    ['89999999999.99999999', 8_999_999_999_999_999_999n],
  ])('reads %s exactly', (text, units) => {
    expect(parseDecimal(text)).toBe(units);
  });

  it.each([
    ['0.000000004', 0n],
    ['0.000000005', 0n],
    ['0.00000000500000001', 1n],
    ['0.000000015', 2n],
    ['0.000000025', 2n],
    ['-0.000000015', -2n],
    ['-0.000000025', -2n],
    ['0.999999995', 100_000_000n],
    ['35e-9', 4n],
  ])('rounds %s half to even', (text, units) => {
    expect(parseDecimal(text)).toBe(units);
  });

  it.each(['', '.', '-', 'e5', '1e', '1e100', '--1', '1,000', '1.2.3', ' 1', '1\n', '0x10', 'NaN', 'Infinity', '١٢'])(
    'refuses %j',
    (text) => {
      expect(parseDecimal(text)).toBeUndefined();
    },
  );

  it('rounds as Intl does', () => {
    const halfEven = { minimumFractionDigits: 8, roundingMode: 'halfEven', useGrouping: false } as const;
    const intl = new Intl.NumberFormat('en-US', halfEven);
    fc.assert(
      fc.property(fc.stringMatching(/^-?\d{1,11}\.\d{8}(5|50|\d{1,6})$/), (text) => {
        expect(parseDecimal(text)).toBe(BigInt(intl.format(text as `${number}`).replace('.', '')));
      }),
      SEEDED,
    );
  });
});

describe('divideHalfEven', () => {
  it('gives the nearest whole number, and the even one of two', () => {
    fc.assert(
      fc.property(totals, fc.bigInt(1n, 12n), (amount, divisor) => {
        const quotient = divideHalfEven(amount, divisor);
        const miss = Math.abs(Number(amount - quotient * divisor)) / Number(divisor);
        expect(miss < 0.5 || (miss === 0.5 && quotient % 2n === 0n)).toBe(true);
      }),
      SEEDED,
    );
  });
});

describe('toDecimal', () => {
  it.each([
    [0n, '0'],
    [-1n, '-0.00000001'],
    [2_000_000_000n, '20'],
    [-309_764_000_000n, '-3097.64'],
    [10n ** 28n + 10n, '100000000000000000000.0000001'],
  ])('writes %s as %s', (units, text) => {
    expect(toDecimal(units)).toBe(text);
  });

  it('round-trips totals far past 64 bits', () => {
    fc.assert(
      fc.property(totals, (amount) => parseDecimal(toDecimal(amount)) === amount),
      SEEDED,
    );
  });

  it('tells a missing amount from zero', () => {
    expect([toDecimalOrNull(null), toDecimalOrNull(0n)]).toEqual([null, '0']);
  });
});

it('approximates in whole currency for charts', () => {
  expect(toApproximate(-309_764_000_000n)).toBe(-3097.64);
});

it.each([
  ['90000000000', true],
  ['-90000000000', true],
  ['90000000000.00000001', false],
  ['-90000000000.00000001', false],
])('holds one amount of %s in range: %s', (text, inRange) => {
  expect(isInRange(parseDecimal(text)!)).toBe(inRange);
});
