import type { DeskPrior } from '../../contracts/leaderboard';
import { MIN_STRATEGIES_FOR_DESK_PRIOR, takesDeskPrior } from '../../domain/strategy';
import type { Counts } from '../../stats/beta';
import { fitDeskPrior } from '../../stats/desk-prior';
import type { Assessment } from './assessment';

/** Null if there are too few. Retired strategies count too: without its failures a desk would flatter itself. */
export function recordsToFit(live: readonly Assessment[]): Counts[] | null {
  const fitting = live.filter(({ strategy, counts }) => takesDeskPrior(strategy) && counts.wins + counts.losses > 0);
  return fitting.length >= MIN_STRATEGIES_FOR_DESK_PRIOR ? fitting.map(({ counts }) => counts) : null;
}

export function deskPriorOf(live: readonly Assessment[]): DeskPrior | null {
  const records = recordsToFit(live);
  return records && { ...fitDeskPrior(records), strategies: records.length };
}
