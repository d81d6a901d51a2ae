import { bisect } from '../../stats/search';
import type { Day } from '../time/calendar';
import { divideHalfEven, parseScaled, scaledToDecimal, type Money } from './money';

/** Enough for a rupiah in bitcoin, where the eight decimals of an amount would round to nothing. */
export const RATE_DECIMALS = 18;
const PAR = 10n ** BigInt(RATE_DECIMALS);

/** What one unit of a currency is worth in the desk's, exact to `RATE_DECIMALS` places. */
export type Rate = bigint;

/** An amount times a rate, with every decimal kept, so that such products add up exactly. */
export type Converted = bigint;

export function parseRate(text: string): Rate | undefined {
  return parseScaled(text, RATE_DECIMALS);
}

export function rateToDecimal(rate: Rate): string {
  return scaledToDecimal(rate, RATE_DECIMALS);
}

/** The only rounding in a conversion. It comes last, after any adding up. */
export function toMoney(converted: Converted): Money {
  return divideHalfEven(converted, PAR);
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
    private readonly dated: ReadonlyMap<string, readonly DatedRate[]> = new Map(),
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
