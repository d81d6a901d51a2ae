import type { Period } from '@/lib/client/addresses/period-params';
import type { Sort } from '@/lib/domain/judging/ranking';
import type { RankingPrior } from '@/lib/domain/ledger/strategy';

/** The span of hit rates that every row is drawn on. */
export interface Axis {
  from: number;
  to: number;
  ticks: number[];
}

/** What every row is drawn with. */
export interface View {
  prior: RankingPrior;
  sort: Sort;
  reverse: boolean;
  period: Period;
  axis: Axis;
}
