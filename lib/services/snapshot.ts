import type { Snapshot } from '../contracts/trades';
import { forEachPrior, type Strategy } from '../domain/strategy';
import type { Tally } from '../domain/tally';
import { estimate } from '../stats/posterior';

/** A record's headline figures, to show what a write did to them. */
export function snapshotOf(tally: Tally, { breakEven }: Strategy): Snapshot {
  const estimates = forEachPrior(breakEven, (prior) => {
    const { mean, pEdge } = estimate(prior, tally, breakEven);
    return { mean, pEdge };
  });
  return { wins: tally.wins, losses: tally.losses, scratches: tally.scratches, ...estimates };
}
