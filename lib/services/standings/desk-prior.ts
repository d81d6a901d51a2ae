import type { DeskPrior } from '../../contracts/leaderboard';
import { MIN_STRATEGIES_FOR_DESK_PRIOR, takesDeskPrior } from '../../domain/strategy';
import type { Counts } from '../../stats/beta';
import { fitDeskPrior } from '../../stats/desk-prior';
import type { Assessment } from './assessment';

/** Retired strategies count too: without its failures a desk would flatter itself. */
function recordsToFit(live: readonly Assessment[]): Counts[] {
  return live
    .filter(({ strategy, counts }) => takesDeskPrior(strategy) && counts.wins + counts.losses > 0)
    .map(({ counts }) => counts);
}

export function canFitDeskPrior(live: readonly Assessment[]): boolean {
  return recordsToFit(live).length >= MIN_STRATEGIES_FOR_DESK_PRIOR;
}

export function deskPriorOf(live: readonly Assessment[]): DeskPrior | null {
  const records = recordsToFit(live);
  return canFitDeskPrior(live) ? { ...fitDeskPrior(records), strategies: records.length } : null;
}
