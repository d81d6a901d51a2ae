import type { Beta, Interval } from '../../stats/beta';

export const NO_FIGURE = '–';

/** Certainty is never claimed: the ends print as <0.1% and >99.9%. */
export function formatProbability(probability: number): string {
  if (probability < 0.001) return '<0.1%';
  return probability > 0.999 ? '>99.9%' : formatRate(probability);
}

export function formatRate(rate: number): string {
  return `${(100 * rate).toFixed(1)}%`;
}

export function formatInterval({ low, high }: Interval): string {
  return `${formatRate(low)} to ${formatRate(high)}`;
}

/** A rate that someone chose, such as a break-even of 50% or 33.33%. */
export function formatSetRate(rate: number): string {
  return `${Number((100 * rate).toFixed(2))}%`;
}

const COUNT = new Intl.NumberFormat('en-US');

export function formatCount(count: number): string {
  return COUNT.format(count);
}

export function plural(count: number, one: string, many: string = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}

const LIST = new Intl.ListFormat('en-GB');

export function formatList(items: Iterable<string>): string {
  return LIST.format(items);
}

/** As "A, B and 3 others". */
export function formatFirst(items: readonly string[], most: number): string {
  return formatList(items.length > most ? [...items.slice(0, most), plural(items.length - most, 'other')] : items);
}

const AMOUNT_DIGITS = { minimumFractionDigits: 2, maximumFractionDigits: 8 };
const AMOUNT = new Intl.NumberFormat('en-US', AMOUNT_DIGITS);
const SIGNED_AMOUNT = new Intl.NumberFormat('en-US', { ...AMOUNT_DIGITS, signDisplay: 'exceptZero' });

/** Takes the decimal string itself, which Intl formats exactly at any size. */
export function formatAmount(decimal: string): string {
  return AMOUNT.format(decimal as `${number}`);
}

export function formatPnl(decimal: string): string {
  return SIGNED_AMOUNT.format(decimal as `${number}`);
}

/** Wins, losses and scratches as `110-90-0`. */
export function formatRecord({ wins, losses, scratches }: Record<'wins' | 'losses' | 'scratches', number>): string {
  return [wins, losses, scratches].map(formatCount).join('-');
}

const ROUNDED = new Intl.NumberFormat('en-US', {
  useGrouping: false,
  maximumFractionDigits: 2,
  maximumSignificantDigits: 3,
  roundingPriority: 'morePrecision',
});

/** An average arrives with eight decimals. Two are shown, or three digits of a small amount such as 0.00125 BTC. */
export function roundAverage(decimal: string): string {
  return ROUNDED.format(decimal as `${number}`);
}

/** A smaller total keeps every decimal, since it may be in a unit such as BTC. */
const ROUNDED_FROM = 10;

/** For a table, where two decimals let a column line up. */
export function roundTotal(decimal: string): string {
  return Math.abs(Number(decimal)) < ROUNDED_FROM ? decimal : roundAverage(decimal);
}

export function formatBeta({ a, b }: Beta): string {
  return `Beta(${Number(a.toFixed(2))}, ${Number(b.toFixed(2))})`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
