import { MAX_DESCRIBED } from '../import';
import { formatFirst } from '../wording/format';
import { ANY } from './by-name';

const MOST_ROOTS = 50;

/** What a fee rate is offered for. A file with no symbols, or with very many, is offered one rate for all. */
export function rootsToOffer(roots: readonly string[]): string[] {
  return roots.length === 0 || roots.length > MOST_ROOTS ? [ANY] : [...roots];
}

/** `taken` says what is taken off, such as "they are". */
export function remarkOnFeeRate(taken: string, unratedRoots: readonly string[]): string {
  const rest =
    unratedRoots.length > 0 ? ` ${formatFirst(unratedRoots, MAX_DESCRIBED)} had no rate, and so no fees.` : '';
  return `The file has no fees, so ${taken} taken off at your rate.${rest}`;
}
