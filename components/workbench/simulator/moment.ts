import { LOOKS } from '@/components/charts/series';
import { PRIOR_LABELS } from '@/components/ui/labels';
import { forEachPrior } from '@/lib/domain/ledger/strategy';
import type { Counts } from '@/lib/stats/beta';
import { estimate, type Estimate } from '@/lib/stats/posterior';
import { COIN } from '@/lib/stats/simulation';

export const BELIEFS = [
  { name: 'sceptical', label: PRIOR_LABELS.sceptical, look: LOOKS.main },
  { name: 'flat', label: PRIOR_LABELS.flat, look: { ...LOOKS.second, width: 1.25, dash: '4 3' } },
] as const;

/** A run, so many trades in. */
export type Moment = Counts & Record<'flat' | 'sceptical', Estimate> & { at: number };

export function momentOf(run: readonly number[], at: number): Moment {
  const wins = run[at] ?? 0;
  const counts = { wins, losses: at - wins };
  return { at, ...counts, ...forEachPrior(COIN, (prior) => estimate(prior, counts, COIN)) };
}
