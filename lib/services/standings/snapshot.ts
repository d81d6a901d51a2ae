import type { Snapshot } from '../../contracts/trades';
import { hurdleOf, NAMED_PRIORS } from '../../domain/judging/hurdle';
import type { PriorName, Strategy } from '../../domain/ledger/strategy';
import type { Tally } from '../../domain/tallies/tally';
import { estimateAgainst } from '../../stats/edge';

/** A record's headline figures, to show what a write did to them. */
export function snapshotOf(tally: Tally, strategy: Strategy): Snapshot {
  const hurdle = hurdleOf(tally, strategy);
  const under = (prior: PriorName): Snapshot[PriorName] => {
    const { mean, pEdge } = estimateAgainst(NAMED_PRIORS[prior], tally, hurdle);
    return { mean, pEdge };
  };
  const { wins, losses, scratches } = tally;
  return { wins, losses, scratches, flat: under('flat'), sceptical: under('sceptical'), ...hurdle };
}
