// No library fits. Solvers such as quadprog and HiGHS need the whole correlation matrix, which is too slow to fill for
// a large desk, and take no quadratic constraint, so they would still have to be run for each appetite tried.
import { seededRandom, shuffled, type Random } from '../random';
import type { Member, Portfolio } from './portfolio';

export interface SizeRange {
  least: number;
  most: number;
}

type Bounded = Member & SizeRange;

/** The best sizes at one appetite for profit, and how far their variance is over the budget. */
interface Trial {
  appetite: number;
  sizes: number[];
  excess: number;
}

/** A pass that moves no size by more than this ends a descent. */
const SETTLED = 2e-5;
/** A trial that misses the budget only shows which way to go, so it may settle at this fraction of its miss. */
const ROUGHNESS = 0.02;
/** Between two trials whose sizes are this close, a straight line is exact enough. */
const CLOSE = 2e-3;
/** Neither limit is met in practice. They bound the work where rounding keeps a size from settling. */
const MAX_PASSES = 500;
const MAX_TRIALS = 100;

/** Gives a member its best size while the others stay as they are, and says how far it moved. */
function improve(portfolio: Portfolio<Bounded>, member: Bounded, appetite: number): number {
  const { size, least, most, performance } = member;
  // An infinite appetite for no profit is still no pull.
  const pull = performance.shrunkSharpe === 0 ? 0 : appetite * performance.shrunkSharpe;
  const best = size + (pull - portfolio.covarianceWith(member)) / performance.dailyRisk;
  portfolio.resize(member, Math.min(most, Math.max(least, best)));
  return Math.abs(member.size - size);
}

/**
 * Minimises variance / 2 - appetite × expected profit, by coordinate descent. In a fixed order that crawls when many
 * strategies are near copies. In a random order its rate depends only on the smallest eigenvalue of the correlations,
 * which shrinking keeps at 1/11 or more over 1,000 days.
 */
function descend(portfolio: Portfolio<Bounded>, appetite: number, tolerance: () => number, random: Random): void {
  const movable = portfolio.members.filter(({ least, most }) => least < most);
  let visiting = movable;
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    let furthest = 0;
    for (const member of shuffled(visiting, random))
      furthest = Math.max(furthest, improve(portfolio, member, appetite));
    const hasSettled = furthest < tolerance();
    if (hasSettled && visiting === movable) return;
    // Those at a bound mostly stay there, so they are looked at again only when the others have settled.
    visiting = hasSettled ? movable : visiting.filter(({ size, least, most }) => least < size && size < most);
  }
}

function areClose(x: Trial, y: Trial): boolean {
  return x.sizes.every((size, index) => Math.abs(size - (y.sizes[index] as number)) < CLOSE);
}

/**
 * Closes in on the appetite that uses the budget exactly, by false position with the Illinois rule. Until a size meets
 * or leaves a bound, variance is a straight line in the square of the appetite.
 */
function narrow(under: Trial, over: Trial, tryAt: (appetite: number) => Trial): number[] {
  let [latest, opposite, weight] = [over, under, 1];
  for (let trials = 0; trials < MAX_TRIALS && latest.excess !== 0 && !areClose(latest, opposite); trials++) {
    const part = latest.excess / (latest.excess - weight * opposite.excess);
    const next = tryAt(Math.sqrt((1 - part) * latest.appetite ** 2 + part * opposite.appetite ** 2));
    if (next.excess > 0 === latest.excess > 0) weight /= 2;
    else [opposite, weight] = [latest, 1];
    latest = next;
  }
  const part = latest.excess === 0 ? 0 : latest.excess / (latest.excess - opposite.excess);
  return latest.sizes.map((size, index) => size + part * ((opposite.sizes[index] as number) - size));
}

/**
 * The sizes with the most expected profit for no more variance than the portfolio has now, or with the least variance
 * if the ranges allow none that low. The portfolio is left at some other sizes.
 */
export function bestSizes(portfolio: Portfolio<Bounded>): number[] {
  const { members } = portfolio;
  const budget = portfolio.variance();
  const random = seededRandom(1);
  const tryAt = (appetite: number, roughness = ROUGHNESS): Trial => {
    const miss = (): number => Math.min(1, Math.abs(portfolio.variance() / budget - 1));
    descend(portfolio, appetite, () => Math.max(SETTLED, roughness * miss()), random);
    return { appetite, sizes: members.map(({ size }) => size), excess: portfolio.variance() - budget };
  };
  for (const member of members) if (member.least === member.most) portfolio.resize(member, member.least);

  const boldest = tryAt(Infinity, 0);
  if (boldest.excess <= 0) return boldest.sizes;
  let under = tryAt(0);
  if (under.excess >= 0) under = tryAt(0, 0);
  if (under.excess >= 0) return under.sizes;
  // This first guess would be right for uncorrelated strategies with no bounds.
  let appetite = Math.sqrt(budget / members.reduce((sum, each) => sum + each.performance.shrunkSharpe ** 2, 0));
  for (let trials = 0; trials < MAX_TRIALS && !areClose(under, boldest); trials++, appetite *= 3) {
    const trial = tryAt(appetite);
    if (trial.excess > 0) return narrow(under, trial, tryAt);
    under = trial;
  }
  return under.sizes;
}
