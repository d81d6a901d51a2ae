import type { Standing } from '@/lib/contracts/standings';
import { posteriorOf, type RankingPrior } from '@/lib/domain/ledger/strategy';
import type { Axis } from './view';

/** Holds every interval and break-even. It moves in whole tenths, so that one more trade seldom shifts it. */
export function sharedAxis(rows: readonly Standing[], prior: RankingPrior): Axis {
  const rates = rows
    .filter(({ wins, losses }) => wins + losses > 0)
    .flatMap((row) => [posteriorOf(row, prior).low, posteriorOf(row, prior).high, row.breakEven]);
  const first = Math.floor(10 * Math.min(0.4, ...rates));
  const last = Math.ceil(10 * Math.max(0.6, ...rates));
  const tenths = Array.from({ length: last - first + 1 }, (_, index) => first + index);
  const ticks = tenths.filter((tenth) => tenths.length <= 4 || tenth % 2 === 1).map((tenth) => tenth / 10);
  return { from: first / 10, to: last / 10, ticks };
}

/** How far along the axis a rate lies, from 0 to 100. */
export function placeOn({ from, to }: Axis, rate: number): number {
  return Math.round((10_000 * (rate - from)) / (to - from)) / 100;
}
