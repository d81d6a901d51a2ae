import { KEEPS_SCEPTICAL } from '@/components/verdict/desk-prior-wording';
import type { Shrinkage } from '@/lib/contracts/comparisons';
import { formatCount, formatList, formatProbability, formatSetRate } from '@/lib/domain/wording/format';
import { triesBehind } from '@/lib/domain/ledger/family';
import type { RankingPrior } from '@/lib/domain/ledger/strategy';
import { afterTries } from '@/lib/stats/best-of-many';
import { CONVINCING } from '@/lib/stats/thresholds';
import { isCompared, type Contender } from './contenders';

function isJudgedOnPayoffs({ breakEvenFrom }: Contender): boolean {
  return breakEvenFrom === 'own';
}

/** What coming first means, as in "it wins more often" and "to win more often". */
function leadOf(compared: readonly Contender[]): Record<'does' | 'toDo', string> {
  const [more, better] = compared.length === 2 ? ['more', 'better'] : ['most', 'best'];
  const having = (what: string): ReturnType<typeof leadOf> => ({ does: `has ${what}`, toDo: `to have ${what}` });
  if (compared.some(isJudgedOnPayoffs)) return having(`the ${better} edge for its risk`);
  // No amount enters the comparison, so it must claim nothing about money.
  return new Set(compared.map(({ breakEven }) => breakEven)).size === 1
    ? { does: `wins ${more} often`, toDo: `to win ${more} often` }
    : having(`the ${better} hit rate for its break-even`);
}

export function describeAnswer(contenders: readonly Contender[]): string {
  const compared = contenders.filter(isCompared).sort((x, y) => y.pBest - x.pBest);
  const [first, second] = compared;
  if (!first || !second) return 'There is nothing to compare yet: at least two of them need a win or a loss.';
  const chance = formatProbability(first.pBest);
  const { does, toDo } = leadOf(compared);
  if (chance === formatProbability(second.pBest))
    return `Nothing separates ${first.name} and ${second.name}: for each, the chance that it ${does} is ${chance}.`;
  if (first.cap === 'no-loss')
    return `${first.name} is ahead on wins alone, at ${chance}, but that settles nothing until a loss shows what one costs.`;
  if (first.posterior.pEdge <= 0.5) {
    const lead = compared.some(isJudgedOnPayoffs) ? 'to come out ahead' : toDo;
    return `${first.name} is the most likely ${lead}, at ${chance}, but it shows no edge of its own.`;
  }
  if (first.pBest > CONVINCING) return `${first.name} very probably ${does}: the chance is ${chance}.`;
  return `${first.name} is the most likely ${toDo}, at ${chance} against ${formatProbability(second.pBest)} for ${second.name}, but the records do not settle it.`;
}

function variantCaution(contender: Contender): string | false {
  const { name, posterior } = contender;
  const tried = triesBehind(contender);
  return (
    tried > 1 &&
    `${name} is one of ${formatCount(tried)} variants tried, and the chances here make no allowance for that. With one, its P(edge) is ${formatProbability(afterTries(posterior.pEdge, tried))}.`
  );
}

export function cautionsFor(contenders: readonly Contender[], prior: RankingPrior): string[] {
  const untried = contenders.filter(({ wins, losses }) => wins + losses === 0).map(({ name }) => name);
  return [
    untried.length > 0 &&
      `${formatList(untried)} ${untried.length === 1 ? 'has' : 'have'} no win or loss at this stage and in this period, and so ${untried.length === 1 ? 'is' : 'are'} left out.`,
    prior === 'desk' && contenders.some(({ desk }) => desk === null) && KEEPS_SCEPTICAL,
    ...contenders.filter(isCompared).map(variantCaution),
  ].filter((caution) => caution !== false);
}

export function describeLuck({ strategies, convincing, expectedByLuck }: Shrinkage): string {
  const byLuck = expectedByLuck < 0.05 ? 'fewer than 0.1' : `about ${expectedByLuck.toFixed(1)}`;
  return `${formatCount(convincing)} of these ${formatCount(strategies.length)} ${convincing === 1 ? 'has' : 'have'} a P(edge) above ${formatSetRate(CONVINCING)}; luck alone would put ${byLuck} there.`;
}
