import { invalid } from '../errors';
import type { Money } from '../money/money';
import { formatList } from '../wording/format';
import type { Stage } from './trade';

export const MOST_TRIED = 1_000_000_000;

/** Variants of one idea. Their backtests are judged with an allowance for how many were tried. */
export interface Family {
  id: number;
  name: string;
  currency: string;
  /** How many it has now, archived ones included. */
  variants: number;
  /** How many have left it. They were tried all the same. */
  departed: number;
  /** How many its owner says were tried. */
  declared: number | null;
  /** For the backtests of variants that have none of their own. */
  worstDay: Money | null;
}

/** The number that a record's evidence is divided by. Live and paper records stand alone. */
export function triesBehind({ stage, family }: { stage?: Stage; family?: { tried: number } | null }): number {
  return stage === 'backtest' && family ? family.tried : 1;
}

export function triedIn({ variants, departed, declared }: Family): number {
  return Math.max(variants + departed, declared ?? 0);
}

/** Whoever owns every variant. Null if they have several owners, and then only a head may change the family. */
export function commonOwner(variants: readonly { ownerId: string | null }[]): string | null {
  const [owner = null, ...others] = new Set(variants.map(({ ownerId }) => ownerId));
  return others.length === 0 ? owner : null;
}

/** One worst day must be able to serve them all. */
export function requireOneCurrency(members: readonly { currency: string }[], field: string): void {
  const currencies = new Set(members.map(({ currency }) => currency).sort());
  if (currencies.size > 1)
    throw invalid(field, `a family has one currency, and this one would have ${formatList(currencies)}`);
}
