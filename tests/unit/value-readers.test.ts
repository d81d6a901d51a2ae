import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { RowProblem } from '../../lib/importers/problems';
import { fileStyles, RowReader } from '../../lib/importers/row-reader';
import { SEEDED } from './seeded';

const COLUMN = { index: 0, name: 'cell' };
const reader = (text: string, styles: Parameters<typeof fileStyles>[0]) =>
  new RowReader({ line: 1, cells: [text] }, fileStyles(styles));
const instantOf = (text: string, dateOrder: 'dmy' | 'mdy' = 'dmy') => {
  const { clock, offset = 0 } = reader(text, { dateOrder }).requiredTime(COLUMN);
  return new Date(clock - offset).toISOString();
};

describe('dates', () => {
  test.each([
    ['August 7, 2024 6:00 AM (GMT+5:30)', '2024-08-07T00:30:00.000Z'],
    ['10/10/2025 02:34:55 -05:00', '2025-10-10T07:34:55.000Z'],
    ['20260204;112733', '2026-02-04T11:27:33.000Z'],
    ['2021-01-11, 06:57:37 EST', '2021-01-11T11:57:37.000Z'],
    ['2024.03.13 10:11', '2024-03-13T10:11:00.000Z'],
    ['Mon, 3 mars 2025 12:05 am', '2025-03-03T00:05:00.000Z'],
    ['31-Jan-24', '2024-01-31T00:00:00.000Z'],
    ['2025-03-03T10:00:00.123456+00', '2025-03-03T10:00:00.123Z'],
    ['1741000000', '2025-03-03T11:06:40.000Z'],
  ])('%s', (text, expected) => expect(instantOf(text)).toBe(expected));

  test.each([
    '2025-02-29',
    '2025-13-01',
    '31/04/2025',
    '2025-03-03 25:00',
    '2025-03-03 13:00 PM',
    '2025-03-03 10:00 CST',
    '10:00',
    '2025',
    'soon',
  ])('%s is refused', (text) => expect(() => instantOf(text)).toThrow(RowProblem));

  test('whatever Intl writes is read back', () => {
    const seconds = fc.integer({ min: 0, max: 2e9 });
    const locale = fc.constantFrom('en-US', 'en-GB', 'de-DE', 'fr-FR', 'sv-SE', 'nl-NL', 'ja-JP');
    fc.assert(
      fc.property(seconds, locale, (time, name) => {
        const date = new Date(time * 1000);
        return (
          instantOf(date.toLocaleString(name, { timeZone: 'UTC' }), name === 'en-US' ? 'mdy' : 'dmy') ===
          date.toISOString()
        );
      }),
      SEEDED,
    );
  });
});

test('any text gives a value or a problem with the row, never a crash', () => {
  const pieces = fc.constantFrom(...'0 1 9 12 31 2025 00 - / . , : ; ( ) + $ € e E T Z PM Mar − ’'.split(' '), ' ');
  const text = fc.oneof(fc.string({ unit: pieces, maxLength: 14 }), fc.string({ unit: 'binary' }));
  fc.assert(
    fc.property(text, fc.boolean(), (written, european) => {
      const row = reader(
        written,
        european ? { dateOrder: 'dmy', decimalMark: 'comma' } : { dateOrder: 'mdy', decimalMark: 'point' },
      );
      const reads = [
        () => typeof row.requiredAmount(COLUMN) === 'bigint',
        () => Number.isSafeInteger(row.requiredTime(COLUMN).clock),
      ];
      return reads.every((read) => {
        try {
          return read();
        } catch (error) {
          return error instanceof RowProblem;
        }
      });
    }),
    { ...SEEDED, numRuns: 20_000 },
  );
});
