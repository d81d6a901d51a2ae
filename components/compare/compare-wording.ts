import { KEEPS_SCEPTICAL } from '@/components/verdict/desk-prior-wording';
import type { Shrinkage } from '@/lib/contracts/comparisons';
import { formatCount, formatList, formatProbability, formatSetRate } from '@/lib/domain/wording/format';
import type { RankingPrior } from '@/lib/domain/ledger/strategy';
import { CONVINCING } from '@/lib/stats/thresholds';
import { isCompared, type Contender } from './contenders';

export function describeAnswer(contenders: readonly Contender[]): string {
  const compared = contenders.filter(isCompared).sort((x, y) => y.pBest - x.pBest);
  const [first, second] = compared;
  if (!first || !second) return 'There is nothing to compare yet: at least two of them need a win or a loss.';
  const chance = formatProbability(first.pBest);
  const best = `the ${compared.length === 2 ? 'better' : 'best'} edge for its risk`;
  if (chance === formatProbability(second.pBest))
    return `Nothing separates ${first.name} and ${second.name}: for each, the chance of having ${best} is ${chance}.`;
  if (first.cap === 'no-loss')
    return `${first.name} is ahead on wins alone, at ${chance}, but that settles nothing until a loss shows what one costs.`;
  if (first.posterior.pEdge <= 0.5)
    return `${first.name} is the most likely to come out ahead, at ${chance}, but it shows no edge of its own.`;
  if (first.pBest > CONVINCING) return `${first.name} very probably has ${best}: the chance is ${chance}.`;
  return `${first.name} is the most likely to have ${best}, at ${chance} against ${formatProbability(second.pBest)} for ${second.name}, but the records do not settle it.`;
}

export function cautionsFor(contenders: readonly Contender[], prior: RankingPrior): string[] {
  const untried = contenders.filter(({ wins, losses }) => wins + losses === 0).map(({ name }) => name);
  return [
    untried.length > 0 &&
      `${formatList(untried)} ${untried.length === 1 ? 'has' : 'have'} no win or loss at this stage and in this period, and so ${untried.length === 1 ? 'is' : 'are'} left out.`,
    prior === 'desk' && contenders.some(({ desk }) => desk === null) && KEEPS_SCEPTICAL,
  ].filter((caution) => caution !== false);
}

export function describeLuck({ strategies, convincing, expectedByLuck }: Shrinkage): string {
  const byLuck = expectedByLuck < 0.05 ? 'fewer than 0.1' : `about ${expectedByLuck.toFixed(1)}`;
  return `${formatCount(convincing)} of these ${formatCount(strategies.length)} ${convincing === 1 ? 'has' : 'have'} a P(edge) above ${formatSetRate(CONVINCING)}; luck alone would put ${byLuck} there.`;
}
