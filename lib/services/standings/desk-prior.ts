import type { DeskPrior } from '../../contracts/leaderboard';
import { takesDeskPrior } from '../../domain/judging/hurdle';
import { MIN_STRATEGIES_FOR_DESK_PRIOR } from '../../domain/ledger/strategy';
import { deflated } from '../../stats/clustering';
import { fitDeskPrior, type FittedRecord } from '../../stats/desk-prior';
import { priorAt, type Anchored } from '../../stats/priors';
import { runJob, type Job } from '../jobs/job';
import type { Assessment } from './assessment';

/** Null if there are too few. Retired strategies count too: without its failures a desk would flatter itself. */
export function recordsToFit(live: readonly Assessment[]): Assessment[] | null {
  const fitting = live.filter(({ sums, hurdle }) => sums.wins + sums.losses > 0 && takesDeskPrior(sums, hurdle));
  return fitting.length >= MIN_STRATEGIES_FOR_DESK_PRIOR ? fitting : null;
}

export const deskPriorJob: Job<FittedRecord[], Anchored> = { name: 'desk-prior', lane: 'maths', run: fitDeskPrior };

export async function deskPriorOf(live: readonly Assessment[]): Promise<DeskPrior | null> {
  const records = recordsToFit(live);
  if (!records) return null;
  const fitted = await runJob(
    deskPriorJob,
    records.map(({ sums, hurdle }) => ({ ...deflated(sums, hurdle.unevenness), breakEven: hurdle.breakEven })),
  );
  return { ...priorAt(0.5, fitted), ...fitted, strategies: records.length };
}
