import type { Counts } from '../stats/beta';

export const SORTS = ['pEdge', 'shrunk', 'pProfitable'] as const;
export type Sort = (typeof SORTS)[number];

export interface Contender extends Counts {
  nameKey: string;
  pEdge: number;
  mean: number;
  /** Needed only to rank by it. Null, before there are enough days, goes after every figure. */
  pProfitable?: number | null;
}

export interface Ranked<T> {
  /** Null without a decided trade. */
  rank: number | null;
  contender: T;
}

type Order = (x: Contender, y: Contender) => number;

const byName: Order = (x, y) => (x.nameKey < y.nameKey ? -1 : 1);

const ORDERS: Record<Sort, Order> = {
  pEdge: (x, y) => y.pEdge - x.pEdge || y.mean - x.mean || byName(x, y),
  shrunk: (x, y) => y.mean - x.mean || ORDERS.pEdge(x, y),
  pProfitable: (x, y) => (y.pProfitable ?? -1) - (x.pProfitable ?? -1) || ORDERS.shrunk(x, y),
};

export function rank<T extends Contender>(contenders: readonly T[], sort: Sort): Ranked<T>[] {
  const decided = contenders.filter(({ wins, losses }) => wins + losses > 0).sort(ORDERS[sort]);
  const undecided = contenders.filter(({ wins, losses }) => wins + losses === 0).sort(byName);
  return [
    ...decided.map((contender, index) => ({ rank: index + 1, contender })),
    ...undecided.map((contender) => ({ rank: null, contender })),
  ];
}
