/** Figures that give a strategy its rank, the highest first. */
const RANKINGS = ['pEdge', 'shrunk', 'raw', 'pProfitable', 'netPnl'] as const;
export type Ranking = (typeof RANKINGS)[number];

/** These only reorder the list. Ranks stay those of P(edge). */
const LISTINGS = ['name', 'breakEven', 'verdict'] as const;

export const SORTS = [...RANKINGS, ...LISTINGS] as const;
export type Sort = (typeof SORTS)[number];

export function rankingOf(sort: Sort): Ranking {
  return RANKINGS.find((ranking) => ranking === sort) ?? 'pEdge';
}

export interface Contender {
  nameKey: string;
  pEdge: number;
  mean: number;
  /** What it is ranked by. Null if it has no such figure. */
  figure: number | bigint | null;
}

export interface Ranked<T> {
  rank: number | null;
  contender: T;
}

export function byName(x: Pick<Contender, 'nameKey'>, y: Pick<Contender, 'nameKey'>): number {
  return x.nameKey < y.nameKey ? -1 : 1;
}

function byFigure(x: Contender, y: Contender): number {
  if (x.figure !== y.figure) return (x.figure as number) > (y.figure as number) ? -1 : 1;
  return y.pEdge - x.pEdge || y.mean - x.mean || byName(x, y);
}

/** Those without the figure have no rank, and come last. */
export function rank<T extends Contender>(contenders: readonly T[]): Ranked<T>[] {
  const ranked = contenders.filter(({ figure }) => figure !== null).sort(byFigure);
  const unranked = contenders.filter(({ figure }) => figure === null).sort(byName);
  return [
    ...ranked.map((contender, index) => ({ rank: index + 1, contender })),
    ...unranked.map((contender) => ({ rank: null, contender })),
  ];
}
