/** An exact amount in hundred-millionths of its currency. */
export type Money = bigint;

const DECIMALS = 8;
const UNITS_PER_WHOLE = 10 ** DECIMALS;
export const WHOLE: Money = BigInt(UNITS_PER_WHOLE);
export const CENT: Money = WHOLE / 100n;

/** The largest single amount: 9e10, which fits a 64-bit column. Totals have no limit. */
const MAX_AMOUNT: Money = 9n * 10n ** 18n;
export const OUT_OF_RANGE = 'must be between -90,000,000,000 and 90,000,000,000';

const DECIMAL = /^([+-]?)(\d{0,40})(?:\.(\d{0,40}))?(?:e([+-]?\d{1,2}))?$/i;

/** Reads `-12.5` or `1e-5`, rounding half to even past the last of `decimals`. Anything else is undefined. */
export function parseScaled(text: string, decimals: number): bigint | undefined {
  const match = DECIMAL.exec(text);
  if (!match) return undefined;
  const [, sign, whole = '', fraction = '', exponent = '0'] = match;
  const digits = whole + fraction;
  if (digits === '') return undefined;
  const shift = decimals - fraction.length + Number(exponent);
  const size = shift >= 0 ? BigInt(digits + '0'.repeat(shift)) : divideHalfEven(BigInt(digits), 10n ** BigInt(-shift));
  return sign === '-' ? -size : size;
}

export function parseDecimal(text: string): Money | undefined {
  return parseScaled(text, DECIMALS);
}

export function divideHalfEven(amount: Money, divisor: bigint): Money {
  const size = absolute(amount);
  const quotient = size / divisor;
  const twiceRest = 2n * (size % divisor);
  const roundsUp = twiceRest > divisor || (twiceRest === divisor && quotient % 2n === 1n);
  const rounded = roundsUp ? quotient + 1n : quotient;
  return amount < 0n ? -rounded : rounded;
}

/** The shortest exact decimal string, such as `-3097.64` or `20`. */
export function scaledToDecimal(amount: bigint, decimals: number): string {
  const digits = String(absolute(amount)).padStart(decimals + 1, '0');
  const fraction = digits.slice(-decimals).replace(/0+$/, '');
  return `${amount < 0n ? '-' : ''}${digits.slice(0, -decimals)}${fraction && '.'}${fraction}`;
}

export function toDecimal(amount: Money): string {
  return scaledToDecimal(amount, DECIMALS);
}

export function toDecimalOrNull(amount: Money | null): string | null {
  return amount === null ? null : toDecimal(amount);
}

/** For statistics and charts only: never add these up or store them. */
export function toApproximate(amount: Money): number {
  return Number(amount) / UNITS_PER_WHOLE;
}

export function absolute(amount: Money): Money {
  return amount < 0n ? -amount : amount;
}

export function larger(x: Money, y: Money): Money {
  return x > y ? x : y;
}

export function isInRange(amount: Money): boolean {
  return amount <= MAX_AMOUNT && amount >= -MAX_AMOUNT;
}

/** The worth of an amount's last decimal, such as a cent for 1.25, or a whole if it has none. */
export function lastPlaceOf(amount: Money): Money {
  let place = WHOLE;
  while (amount % place !== 0n) place /= 10n;
  return place;
}

/** Keeps the order of the currencies. */
export function toDecimals(byCurrency: Iterable<[string, Money]>): Record<string, string> {
  return Object.fromEntries([...byCurrency].map(([currency, amount]) => [currency, toDecimal(amount)]));
}
