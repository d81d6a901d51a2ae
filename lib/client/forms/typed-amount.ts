import { currenciesOf } from '../../domain/money/currency';
import { formatAmount } from '../../domain/wording/format';
import { isInRange, OUT_OF_RANGE, toDecimal } from '../../domain/money/money';
import { splitAmount, typedValue, type DecimalMark } from '../../domain/money/written-amount';

type AmountReading = { decimal: string } | { problem: string };

function ownDecimalMark(): DecimalMark {
  const locale = typeof window === 'undefined' ? 'en' : navigator.language;
  return (1.5).toLocaleString(locale).includes(',') ? ',' : '.';
}

/** Reads an amount as it was typed. With an empty `currency`, not chosen yet, any sign is let through. */
export function readAmount(text: string, currency: string): AmountReading {
  const written = splitAmount(text);
  const amount = written && typedValue(written, ownDecimalMark());
  if (!written || amount === undefined) return { problem: 'Enter an amount such as 250 or 1,234.50' };
  if (/^(wins?|loss|lost|won)$/i.test(written.unit ?? ''))
    return { problem: 'Enter the amount alone, with a minus for a loss' };
  if (written.unit && currency && !currenciesOf(written.unit).includes(currency)) {
    return { problem: `This strategy is in ${currency}, not ${written.unit}` };
  }
  return isInRange(amount) ? { decimal: toDecimal(amount) } : { problem: `The amount ${OUT_OF_RANGE}` };
}

export function isNegative(text: string): boolean {
  return splitAmount(text)?.negative ?? text.startsWith('-');
}

/** The amount as it was typed, but for its sign. */
export function withSign(text: string, negative: boolean): string {
  const unsigned = text.replace(/(?<!\de)[-+−()]/gi, '').trim();
  return negative ? `-${unsigned}` : unsigned;
}

/** Says the sign in words, since a lone minus is easy to miss. */
export function describePnl(decimal: string, currency: string): string {
  if (decimal === '0') return `a scratch of ${describeAmount(decimal, currency)}`;
  return `a ${decimal.startsWith('-') ? 'loss' : 'profit'} of ${describeAmount(decimal.replace('-', ''), currency)}`;
}

export function describeAmount(decimal: string, currency: string): string {
  return `${formatAmount(decimal)} ${currency}`.trim();
}
