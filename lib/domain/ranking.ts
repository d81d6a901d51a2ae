import type { Counts } from '../stats/beta';
import type { Estimate } from '../stats/posterior';
import type { PriorName } from './strategy';

export const SORTS = ['pEdge', 'shrunk'] as const;
export type Sort = (typeof SORTS)[number];

export interface Contender extends Counts {
  nameKey: string;
  estimates: Record<PriorName, Estimate>;
}

export interface Ranked<T> {
  /** Null without a decided trade. */
  rank: number | null;
  contender: T;
}

export function rank<T extends Contender>(contenders: readonly T[], prior: PriorName, sort: Sort): Ranked<T>[] {
  const [first, second] = sort === 'pEdge' ? (['pEdge', 'mean'] as const) : (['mean', 'pEdge'] as const);
  const byName = (x: T, y: T): number => (x.nameKey < y.nameKey ? -1 : 1);
  const byScore = (x: T, y: T): number =>
    y.estimates[prior][first] - x.estimates[prior][first] ||
    y.estimates[prior][second] - x.estimates[prior][second] ||
    byName(x, y);
  const decided = contenders.filter(({ wins, losses }) => wins + losses > 0).sort(byScore);
  const undecided = contenders.filter(({ wins, losses }) => wins + losses === 0).sort(byName);
  return [
    ...decided.map((contender, index) => ({ rank: index + 1, contender })),
    ...undecided.map((contender) => ({ rank: null, contender })),
  ];
}
