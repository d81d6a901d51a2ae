import type { Scores } from '../../stats/slices';
import type { Position } from '../ledger/position';
import { toApproximate, type Money } from '../money/money';

/** Net P&L adds up trades, and the rest add up positions. The scores are those of the positions with an amount. */
export interface SliceSums extends Scores {
  wins: number;
  losses: number;
  scratches: number;
  netPnl: Money;
}

export function emptySums(): SliceSums {
  return { wins: 0, losses: 0, scratches: 0, netPnl: 0n, count: 0, sum: 0, squares: 0 };
}

export function addSums(total: SliceSums, part: SliceSums): SliceSums {
  total.wins += part.wins;
  total.losses += part.losses;
  total.scratches += part.scratches;
  total.netPnl += part.netPnl;
  total.count += part.count;
  total.sum += part.sum;
  total.squares += part.squares;
  return total;
}

/** What one trade adds: its own money, and the position that it finishes, if any. */
export function sumsOfTrade(pnl: Money | null, finished: Position | null): SliceSums {
  const amount = finished?.pnl ?? null;
  const score = amount === null ? 0 : toApproximate(amount);
  return {
    wins: Number(finished?.outcome === 'win'),
    losses: Number(finished?.outcome === 'loss'),
    scratches: Number(finished?.outcome === 'scratch'),
    netPnl: pnl ?? 0n,
    count: Number(amount !== null),
    sum: score,
    squares: score ** 2,
  };
}

export function positionsIn({ wins, losses, scratches }: Pick<SliceSums, 'wins' | 'losses' | 'scratches'>): number {
  return wins + losses + scratches;
}

export function scoresByOutcome(sums: SliceSums): Scores {
  return { count: positionsIn(sums), sum: sums.wins - sums.losses, squares: sums.wins + sums.losses };
}
