import { formatCount } from '../../domain/wording/format';
import { rateOfPercent } from '../../domain/wording/percent';

/** What a field's text came to. With an error, the value must not be used. */
export interface TypedValue<T = number> {
  value: T;
  error?: string;
}

/** Plain decimals only: `Number` alone would take an empty field for zero, and `1,5` could mean two things. */
function decimalIn(text: string): number {
  return /^(\d+\.?\d*|\.\d+)$/.test(text.trim()) ? Number(text) : NaN;
}

export function readNumber(text: string, least: number, most: number): TypedValue {
  const value = decimalIn(text);
  return value >= least && value <= most
    ? { value }
    : { value, error: `Enter a number from ${least} to ${formatCount(most)}` };
}

export function readWhole(text: string, most: number): TypedValue {
  const value = decimalIn(/^\d{1,3}(,\d{3})+$/.test(text.trim()) ? text.replaceAll(',', '') : text);
  return Number.isInteger(value) && value <= most
    ? { value }
    : { value, error: `Enter a whole number from 0 to ${formatCount(most)}` };
}

/** A percentage, as a rate. */
export function readPercent(text: string, least: number = 0, most: number = 100): TypedValue {
  const { value, error } = readNumber(text.replace(/%\s*$/, ''), least, most);
  return { value: rateOfPercent(String(value)), error };
}

/** A percentage that leaves room for doubt. */
export function readUncertain(text: string): TypedValue {
  const { value } = readPercent(text);
  return value > 0 && value < 1 ? { value } : { value, error: 'Enter a number above 0 and below 100' };
}

export function allRead(readings: readonly TypedValue<unknown>[]): boolean {
  return readings.every(({ error }) => error === undefined);
}
