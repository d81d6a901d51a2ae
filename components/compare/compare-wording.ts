import type { Shrinkage } from '@/lib/contracts/comparisons';
import { formatCount, formatList, formatProbability, formatSetRate } from '@/lib/domain/format';
import { takesDeskPrior, type RankingPrior } from '@/lib/domain/strategy';
import { CONVINCING } from '@/lib/stats/thresholds';
import type { Contender } from './contenders';

export function describeAnswer(contenders: readonly Contender[]): string {
  const [first, second] = contenders.toSorted((x, y) => y.pBest - x.pBest) as [Contender, Contender];
  const chance = formatProbability(first.pBest);
  const highest = contenders.length === 2 ? 'higher' : 'highest';
  if (first.pBest > CONVINCING)
    return `${first.name} very probably has the ${highest} true hit rate: the chance is ${chance}.`;
  if (chance === formatProbability(second.pBest))
    return `Nothing separates ${first.name} and ${second.name}: for each, the chance of having the ${highest} true hit rate is ${chance}.`;
  return `${first.name} is the most likely to have the ${highest} true hit rate, at ${chance} against ${formatProbability(second.pBest)} for ${second.name}, but the records do not settle it.`;
}

export function hasOneBreakEven(contenders: readonly Contender[]): boolean {
  return new Set(contenders.map(({ breakEven }) => breakEven)).size === 1;
}

export function cautionsFor(contenders: readonly Contender[], prior: RankingPrior): string[] {
  const breakEvens = new Set(contenders.map(({ breakEven }) => formatSetRate(breakEven)));
  const untried = contenders.filter(({ wins, losses }) => wins + losses === 0).map(({ name }) => name);
  return [
    !hasOneBreakEven(contenders) &&
      `Their break-evens differ (${formatList(breakEvens)}), so the higher hit rate need not be the better one. Go by P(edge) and P(profitable).`,
    untried.length > 0 &&
      `There is no win or loss at this stage and in this period for ${formatList(untried)}, so only the prior is being compared.`,
    prior === 'desk' &&
      !contenders.every(takesDeskPrior) &&
      'The desk prior applies only to a break-even of 50%. The sceptical prior is used for any other.',
  ].filter((caution) => caution !== false);
}

export function describeLuck({ strategies, convincing, expectedByLuck }: Shrinkage): string {
  const byLuck = expectedByLuck < 0.05 ? 'fewer than 0.1' : `about ${expectedByLuck.toFixed(1)}`;
  return `${formatCount(convincing)} of these ${formatCount(strategies.length)} ${convincing === 1 ? 'has' : 'have'} a P(edge) above ${formatSetRate(CONVINCING)}; luck alone would put ${byLuck} there.`;
}
