import type { SizeRange } from '../../stats/sizing/best-sizes';
import type { Flag } from '../wording/flag-words';
import type { Basis, Verdict } from '../wording/verdict-words';

/** What narrows the range of a strategy's size, the strictest first. */
export const HOLDS = [
  'losing',
  'too-early',
  'hit-rate-only',
  'no-worst-day',
  'missing-amounts',
  'worse-than-declared',
  'past-drawdown-limit',
] as const;
export type Hold = (typeof HOLDS)[number];

export const WIDEST_RANGE: SizeRange = { least: 0.5, most: 2 };
const UNCHANGED: SizeRange = { least: 1, most: 1 };
const NO_LARGER: SizeRange = { least: 0.5, most: 1 };

const RANGES: Record<Hold, SizeRange> = {
  losing: { least: 0, most: 0 },
  'too-early': UNCHANGED,
  'hit-rate-only': UNCHANGED,
  'no-worst-day': NO_LARGER,
  'missing-amounts': NO_LARGER,
  'worse-than-declared': NO_LARGER,
  'past-drawdown-limit': NO_LARGER,
};

/** Of the whole live record. */
interface Judged {
  verdict: Verdict;
  basis: Basis;
  hasWorstDay: boolean;
  unpriced: number;
  flags: readonly Flag[];
}

export function holdsOn({ verdict, basis, hasWorstDay, unpriced, flags }: Judged): Hold[] {
  const applies: Record<Hold, boolean> = {
    losing: verdict === 'losing',
    'too-early': verdict === 'too-early',
    'hit-rate-only': basis === 'hit-rate',
    'no-worst-day': !hasWorstDay,
    'missing-amounts': basis === 'profit' && unpriced > 0,
    'worse-than-declared': flags.includes('worse-than-declared'),
    'past-drawdown-limit': flags.includes('past-drawdown-limit'),
  };
  return HOLDS.filter((hold) => applies[hold]);
}

export function rangeUnder([strictest]: readonly Hold[]): SizeRange {
  return strictest ? RANGES[strictest] : WIDEST_RANGE;
}
