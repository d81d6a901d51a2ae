import type { Beta } from '../../stats/beta';
import type { Hurdle } from '../../stats/hurdle';
import { FLAT_PRIOR, scepticalPrior } from '../../stats/priors';
import type { Money } from '../money/money';

export const STATUSES = ['active', 'paused', 'retired'] as const;
export type Status = (typeof STATUSES)[number];

export const PRIORS = ['sceptical', 'flat'] as const;
export type PriorName = (typeof PRIORS)[number];

/** The desk's own prior can rank a leaderboard, but never drives a verdict. */
export const RANKING_PRIORS = [...PRIORS, 'desk'] as const;
export type RankingPrior = (typeof RANKING_PRIORS)[number];

export const MIN_STRATEGIES_FOR_DESK_PRIOR = 10;

/** Unless it is pinned, break-even follows a record's own payoffs, or in the even view is taken as 50%. */
export const BREAK_EVEN_VIEWS = ['own', 'even'] as const;
export type BreakEvenView = (typeof BREAK_EVEN_VIEWS)[number];

export const MAX_NAME_LENGTH = 100;

export interface Strategy {
  id: number;
  name: string;
  ownerId: string | null;
  currency: string;
  /** A desk head's figure. Null lets break-even follow the payoffs. */
  pinnedBreakEven: number | null;
  scratchBand: Money;
  worstDay: Money | null;
  /** How far the running P&L may fall below its peak before it is flagged. */
  drawdownLimit: Money | null;
  status: Status;
}

/** Names that look the same are the same: case, spacing and Unicode form are ignored. */
export function nameKey(name: string): string {
  return name.normalize('NFKC').trim().replace(/\s+/g, ' ').toLowerCase();
}

/** The setting behind the rate in effect. */
export function pinnedBreakEvenOf({
  breakEven,
  breakEvenFrom,
}: Pick<Hurdle, 'breakEven' | 'breakEvenFrom'>): number | null {
  return breakEvenFrom === 'pinned' ? breakEven : null;
}

export function priorNamed(name: PriorName, breakEven: number): Beta {
  return name === 'flat' ? FLAT_PRIOR : scepticalPrior(breakEven);
}

export function forEachPrior<T>(breakEven: number, compute: (prior: Beta) => T): Record<PriorName, T> {
  return { flat: compute(FLAT_PRIOR), sceptical: compute(scepticalPrior(breakEven)) };
}

/** A strategy that the desk prior does not apply to is ranked by the sceptical one. */
export function posteriorOf<P>(standing: { flat: P; sceptical: P; desk: P | null }, prior: RankingPrior): P {
  return standing[prior] ?? standing.sceptical;
}
