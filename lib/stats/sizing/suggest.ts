import { bestSizes, type SizeRange } from './best-sizes';
import { closePairs, type Pair } from './pairs';
import { performanceOf, type Performance } from './performance';
import { Portfolio, toMember } from './portfolio';
import { safeStep } from './replay';

export interface Candidate extends SizeRange {
  /** On every desk day, oldest first, and zero where it has none. All candidates share the days and the currency. */
  pnl: Float64Array;
  worstDay: number | null;
}

export interface Suggestion {
  /** Null if it has no gain or loss on any of the days. */
  performance: Performance | null;
  size: number;
  /** Before the replay held it back. */
  bestSize: number;
  riskShare: number;
  targetRiskShare: number;
  /** With the sum of all the others, at today's sizes. */
  correlation: number;
}

export interface Suggestions {
  /** In the order of the candidates. */
  suggestions: Suggestion[];
  /** The part of each change that the replay allowed. */
  step: number;
  /** By their places among the candidates. */
  pairs: Pair<number>[];
}

function withNoDays({ most }: Candidate): Suggestion {
  const size = Math.min(1, most);
  return { performance: null, size, bestSize: size, riskShare: 0, targetRiskShare: 0, correlation: 0 };
}

export function suggestSizes(candidates: readonly Candidate[]): Suggestions {
  const members = candidates.flatMap(({ pnl, worstDay, least, most }, place) => {
    const performance = performanceOf(pnl, worstDay);
    return performance ? [{ place, pnl, least, most, ...toMember(pnl, performance) }] : [];
  });
  const portfolio = new Portfolio(members);
  const today = portfolio.contributions();
  const best = bestSizes(portfolio);
  const step = safeStep(members.map(({ pnl }, index) => ({ pnl, size: best[index] as number })));
  members.forEach((member, index) => portfolio.resize(member, 1 + step * ((best[index] as number) - 1)));
  const target = portfolio.contributions();

  const suggestions = candidates.map(withNoDays);
  members.forEach(({ place, performance, size }, index) => {
    const { share: riskShare, correlation } = today[index] as (typeof today)[number];
    const { share: targetRiskShare } = target[index] as (typeof target)[number];
    suggestions[place] = {
      performance,
      size,
      bestSize: best[index] as number,
      riskShare,
      targetRiskShare,
      correlation,
    };
  });
  const pairs = closePairs(members).map((pair) => ({ ...pair, first: pair.first.place, second: pair.second.place }));
  return { suggestions, step, pairs };
}
