import { bisect } from '../../stats/search';
import type { Day } from '../time/calendar';
import { divideHalfEven, parseScaled, scaledToDecimal, toApproximate, type Money } from './money';

/** Enough for a rupiah in bitcoin, where the eight decimals of an amount would round to nothing. */
const RATE_DECIMALS = 18;
const PAR = 10n ** BigInt(RATE_DECIMALS);

/** What one unit of a currency is worth in the desk's, exact to `RATE_DECIMALS` places. */
export type Rate = bigint;

/** An amount times a rate, with every decimal kept, so that such products add up exactly. */
export type Converted = bigint;

const MAX_RATE: Rate = 10n ** 12n * PAR;
export const RATE_RANGE = 'above 0 and at most 1,000,000,000,000';

/** Undefined for anything but a decimal in range. */
export function readRate(text: string): Rate | undefined {
  const rate = parseScaled(text, RATE_DECIMALS);
  return rate !== undefined && rate > 0n && rate <= MAX_RATE ? rate : undefined;
}

/** More digits than any quote has, and too few to keep the noise at the end of a float. */
const PRICE_DIGITS = 12;

export function rateFromPrice(price: number, inverted: boolean): Rate | undefined {
  return readRate((inverted ? 1 / price : price).toPrecision(PRICE_DIGITS));
}

export function rateToDecimal(rate: Rate): string {
  return scaledToDecimal(rate, RATE_DECIMALS);
}

/** The only rounding in a conversion. It comes last, after any adding up. */
export function convertedToMoney(converted: Converted): Money {
  return divideHalfEven(converted, PAR);
}

/** For statistics only. */
export function approximateConverted(converted: Converted): number {
  return toApproximate(converted) / 10 ** RATE_DECIMALS;
}

export interface DatedRate {
  day: Day;
  rate: Rate;
}

/** The rates into one currency. A day takes the latest rate on or before it, or else the earliest. */
export class Rates {
  /** Each currency's rates must be oldest first, and at least one. */
  constructor(
    readonly base: string,
    readonly dated: ReadonlyMap<string, readonly DatedRate[]> = new Map(),
  ) {}

  has(currency: string): boolean {
    return currency === this.base || this.dated.has(currency);
  }

  /** Ask `has` first: a currency with no rate is never taken at par. */
  on(currency: string, day: Day): Rate {
    if (currency === this.base) return PAR;
    const rates = this.dated.get(currency);
    if (!rates) throw new Error(`There is no rate from ${currency} to ${this.base}`);
    const firstLater = bisect((index) => (rates[index] as DatedRate).day > day, 0, rates.length);
    return (rates[firstLater - 1] as DatedRate).rate;
  }

  /** For statistics only. */
  approximateOn(currency: string, day: Day): number {
    return Number(this.on(currency, day)) / 10 ** RATE_DECIMALS;
  }
}
