import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { currenciesOf } from '@/lib/domain/money/currency';
import { toDecimal } from '@/lib/domain/money/money';
import { amountValue, splitAmount, typedValue, type DecimalMark } from '@/lib/domain/money/written-amount';
import { SEEDED } from './seeded';

function read(text: string, mark: DecimalMark, valueOf = typedValue) {
  const written = splitAmount(text);
  const value = written && valueOf(written, mark);
  return value === undefined ? undefined : toDecimal(value);
}

const SPELLINGS = {
  '120': ['120', '+120', ' 120 ', '120.', '120.00', '120,00', '$120', '+$120', '120 USD', 'usd 120', '１２０', '1.2e2'],
  '-120': [
    '-120',
    '- 120',
    '(120)',
    '( 120 )',
    '120-',
    '−120',
    '–120',
    '($120)',
    '$(120)',
    '(120) USD',
    '(120 €)',
    '120,00- €',
  ],
  '-5': ['-$5', '$-5', '-£5', '-5€', 'US$-5', '-R$ 5,00', '-5 kr.', '-5 zł', '-5 Kč', '-5 USDT'],
  '1234.5': [
    '1,234.50',
    '1.234,50',
    '1 234,50',
    '1\u00a0234,50 €',
    '1\u202f234,5',
    "1'234.50",
    'CHF 1’234.50',
    '1234,5',
  ],
  '1234567': ['1,234,567', '1.234.567', '1 234 567', '₹12,34,567', '¥1,234,567'],
  '0.5': ['.5', ',5', '0,5', '0.500', '0,500', '$.50'],
  '0.00001234': ['0.00001234 BTC', '₿0.00001234', '1.234e-5'],
  '0': ['0', '-0', '(0.00)'],
};

const REFUSALS = [
  ...['', ' ', '-', '$', '.', 'win', 'NaN', 'Infinity', '0x1F', '1'.repeat(81)],
  ...['(120', '120)', '(-120)', '-(120)', '--5', '+-5', '-5-', '5+'],
  ...['1.2.3', '1,23,4', '12,34.56', '1,234,56', '1,,234', '12 34', '1 234,567,890', '1..5'],
  ...['5k', '1.5m', '2R', '5%', '1/2', '10-5', '2025-03-03', '1O0', '10²', '1½', '①'],
  ...['$5 €', '€5 USD', '£5$'],
];

describe.each(['.', ','] as const)('typed by someone whose decimal mark is "%s"', (mark) => {
  const cases = Object.entries(SPELLINGS).flatMap(([value, texts]) => texts.map((text) => [text, value] as const));

  it.each(cases)('reads %j as %s', (text, value) => {
    expect(read(text, mark)).toBe(value);
  });

  it.each(REFUSALS)('refuses %j', (text) => {
    expect(read(text, mark)).toBeUndefined();
  });
});

describe('an amount that reads two ways', () => {
  it("follows the typist's own mark", () => {
    expect([read('1,234', '.'), read('1,234', ',')]).toEqual(['1234', '1.234']);
    expect([read('1.234', '.'), read('1.234', ',')]).toEqual(['1.234', '1234']);
  });

  it('is never tried under the other mark when the mark is known', () => {
    expect(read('1.234,50', '.', amountValue)).toBeUndefined();
    expect(read('12.5', ',', amountValue)).toBeUndefined();
  });
});

describe('what Intl writes', () => {
  it.each([
    ['en-US', 'USD', '.'],
    ['en-GB', 'GBP', '.'],
    ['en-IN', 'INR', '.'],
    ['de-CH', 'CHF', '.'],
    ['de-DE', 'EUR', ','],
    ['fr-FR', 'EUR', ','],
    ['nl-NL', 'EUR', ','],
    ['pt-BR', 'BRL', ','],
    ['sv-SE', 'SEK', ','],
    ['pl-PL', 'PLN', ','],
  ] as const)('in %s is read back with its currency', (locale, currency, mark) => {
    fc.assert(
      fc.property(fc.integer(), fc.constantFrom('standard', 'accounting'), (cents, currencySign) => {
        const text = (cents / 100).toLocaleString(locale, { style: 'currency', currency, currencySign });
        const written = splitAmount(text)!;
        expect(amountValue(written, mark), text).toBe(BigInt(cents) * 1_000_000n);
        expect(currenciesOf(written.unit!)).toContain(currency);
      }),
      { ...SEEDED, numRuns: 60 },
    );
  });
});

describe('the unit', () => {
  it.each([
    ['5', undefined],
    ['-$5', '$'],
    ['5 eur', 'eur'],
    ['$5 CAD', 'CAD'],
    ['CAD 5 $', 'CAD'],
  ])('of %s is %s', (text, unit) => {
    expect(splitAmount(text)).toMatchObject({ unit });
  });

  it('may stand for several currencies', () => {
    expect(currenciesOf('$')).toEqual(expect.arrayContaining(['USD', 'CAD', 'AUD']));
    expect(currenciesOf('$')).not.toContain('EUR');
    expect(currenciesOf('kr.')).toContain('DKK');
    expect(currenciesOf('usdt')).toEqual(['USDT']);
  });
});
