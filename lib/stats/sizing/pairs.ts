import type { Member } from './portfolio';
import { dot } from './vectors';

/** Six standard deviations or more of the shrunk correlation between unrelated records with normal days. */
export const PAIRED_FROM = 0.3;
/** The number of pairs grows with the square of this. */
export const MAX_PAIRED_STRATEGIES = 200;
const PAIRS_A_STRATEGY = 3;

export interface Pair<Each> {
  first: Each;
  second: Each;
  correlation: number;
}

/** Pairs that move together or against each other, closest first, among the members with the most daily risk. */
export function closePairs<M extends Member>(members: readonly M[]): Pair<M>[] {
  const largest = members
    .toSorted((x, y) => y.performance.dailyRisk - x.performance.dailyRisk)
    .slice(0, MAX_PAIRED_STRATEGIES);
  const pairs: Pair<M>[] = [];
  largest.forEach((first, place) => {
    for (const second of largest.slice(place + 1)) {
      const correlation = dot(first.pattern, second.pattern);
      if (Math.abs(correlation) >= PAIRED_FROM) pairs.push({ first, second, correlation });
    }
  });
  pairs.sort((x, y) => Math.abs(y.correlation) - Math.abs(x.correlation));

  // A pair is listed if it is among the closest few of either member.
  const counts = new Map<M, number>();
  const count = (member: M): number => counts.set(member, (counts.get(member) ?? 0) + 1).get(member) as number;
  return pairs.filter(({ first, second }) => Math.min(count(first), count(second)) <= PAIRS_A_STRATEGY);
}
