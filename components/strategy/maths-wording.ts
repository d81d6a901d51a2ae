import { formatBreakEven } from '@/components/verdict/hurdle-wording';
import type { Standing } from '@/lib/contracts/standings';
import { formatCount, formatProbability, formatRate, formatSetRate } from '@/lib/domain/wording/format';
import { hitRatePrior, SCEPTICAL, SCEPTICAL_TRADES, weightOnData } from '@/lib/stats/priors';

export function describePriors(standing: Standing): string {
  const { wins, losses, unevenness } = standing;
  const priors = `The sceptical prior starts from ${SCEPTICAL_TRADES} imaginary trades at the break-even rate of ${formatBreakEven(standing)}. The flat prior finds every hit rate equally plausible.`;
  if (unevenness === 1) return priors;
  const worth = Math.round((wins + losses) / unevenness);
  const discount =
    worth < wins + losses
      ? `, and for P(edge) its ${formatCount(wins + losses)} wins and losses count as ${formatCount(worth)}`
      : '';
  return `${priors} Uneven sizes leave break-even in some doubt, so the sceptical prior below is looser${discount}.`;
}

/** Unlike a probability, a share can be exactly nothing or everything. */
export function formatShare(share: number): string {
  return Number.isInteger(share) ? formatSetRate(share) : formatProbability(share);
}

export function weightSentence(standing: Standing): string {
  const { rawHitRate, sceptical } = standing;
  if (rawHitRate === null) return 'With no win or loss, all the weight is on the prior.';
  const weight = weightOnData(hitRatePrior(SCEPTICAL, standing, standing), standing);
  return `The shrunk hit rate of ${formatRate(sceptical.mean)} puts ${formatShare(weight)} of its weight on the record’s ${formatRate(rawHitRate)}, and ${formatShare(1 - weight)} on the sceptical prior’s ${formatBreakEven(standing)}.`;
}
