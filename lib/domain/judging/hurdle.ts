import type { Prior } from '../../stats/edge';
import { EVEN, MIN_AMOUNTS, ownHurdle, pinnedAt, type Hurdle, type SizedCounts } from '../../stats/hurdle';
import { SCEPTICAL } from '../../stats/priors';
import type { BreakEvenView, PriorName, Strategy } from '../ledger/strategy';
import type { Tally } from '../tallies/tally';

export const NAMED_PRIORS: Record<PriorName, Prior> = { flat: 'flat', sceptical: SCEPTICAL };

function sizedCountsOf(sums: Tally): SizedCounts {
  return {
    wins: sums.wins,
    losses: sums.losses,
    won: { count: sums.pricedWins, sum: Number(sums.grossWin), squares: Number(sums.squaredWins) },
    lost: { count: sums.pricedLosses, sum: Number(sums.grossLoss), squares: Number(sums.squaredLosses) },
  };
}

export function hurdleOf(
  sums: Tally,
  { pinnedBreakEven }: Pick<Strategy, 'pinnedBreakEven'>,
  view: BreakEvenView = 'own',
): Hurdle {
  if (pinnedBreakEven !== null) return pinnedAt(pinnedBreakEven);
  if (view === 'even') return EVEN;
  const hurdle = ownHurdle(sizedCountsOf(sums));
  // Scratches, and parts of positions that close outside the period, lose money that no decided position shows.
  const lostOtherwise = sums.netPnl < 0n && sums.unpriced === 0;
  return lostOtherwise ? { ...hurdle, cap: 'lost-money' } : hurdle;
}

/** A break-even from a few amounts is too rough: the desk's prior would pass short records that have no edge. */
export function takesDeskPrior({ pricedWins, pricedLosses }: Tally, { breakEvenFrom }: Hurdle): boolean {
  return breakEvenFrom !== 'own' || Math.min(pricedWins, pricedLosses) >= MIN_AMOUNTS;
}
