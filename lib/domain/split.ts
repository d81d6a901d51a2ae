import type { Split } from './import';
import { MAX_NAME_LENGTH } from './ledger/strategy';
import { plural } from './wording/format';

export const SPLIT_KINDS = ['account', 'magic', 'symbol', 'comment'] as const satisfies readonly Split[];
export type SplitKind = (typeof SPLIT_KINDS)[number];

/** Whatever a row says that could tell one strategy from another. */
export type SplitLabels = Partial<Record<SplitKind, string | null>>;

/** One and many. */
export const SPLIT_WORDS: Record<SplitKind, [string, string]> = {
  account: ['account', 'accounts'],
  magic: ['magic number', 'magic numbers'],
  symbol: ['symbol', 'symbols'],
  comment: ['comment', 'comments'],
};

/** More than one account runs, and what a comment that numbers each trade quickly reaches. */
export const MAX_SPLIT_VALUES = 200;

/** Stands for the rows that have no value, in a report and in `redirect`. */
export const NO_VALUE = '(none)';

/** Leaves room for a currency after it. */
const LONGEST_NAME = MAX_NAME_LENGTH - 12;

/**
 * The strategy for a value that nobody has sent elsewhere. Only an account is a name by itself: any trader may have a
 * magic number 1, or trade EURUSD.
 */
export function splitName(by: SplitKind, value: string, strategy: string | undefined, fileName: string): string {
  const stem = strategy ?? fileName;
  if (value === NO_VALUE) return stem;
  if (by === 'account' && strategy === undefined) return value;
  const start = stem.slice(0, Math.max(0, LONGEST_NAME - value.length - 3)).trim();
  return start ? `${start} - ${value}` : value;
}

/** Whether a preview should speak up about several values of this kind. Any strategy may trade several symbols. */
export function suggestsSplit(by: SplitKind): boolean {
  return by === 'account' || by === 'magic';
}

export function describeMixture(by: SplitKind, values: readonly { value: string }[]): string {
  const named = values.filter(({ value }) => value !== NO_VALUE).length;
  return `This file holds ${plural(named, ...SPLIT_WORDS[by])}${named < values.length ? ', and trades with none' : ''}.`;
}
