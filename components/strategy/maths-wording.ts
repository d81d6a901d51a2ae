import { formatBreakEven } from '@/components/verdict/hurdle-wording';
import type { Standing } from '@/lib/contracts/standings';
import {
  formatCount,
  formatInterval,
  formatProbability,
  formatRate,
  formatSetRate,
  plural,
} from '@/lib/domain/wording/format';
import { breakEvenBand } from '@/lib/stats/hurdle';
import { hitRatePrior, SCEPTICAL, SCEPTICAL_TRADES, weightOnData } from '@/lib/stats/priors';

/** The caption of the posteriors' chart. */
export function describeCurves(standing: Standing): string {
  const band = breakEvenBand(standing, standing);
  const reading = 'The higher the curve, the more plausible the rate. An edge lies to the right of break-even';
  if (formatRate(band.low) === formatRate(band.high)) return `${reading}.`;
  return `${reading}, which is itself uncertain (the grey band, ${formatInterval(band)}). P(edge) allows for that.`;
}

export function describePriors(standing: Standing): string {
  const { wins, losses, unevenness } = standing;
  const { a, b } = hitRatePrior(SCEPTICAL, standing, standing);
  const strength = Number((a + b).toPrecision(3));
  const worth = Math.round((wins + losses) / unevenness);
  return [
    `The sceptical prior starts from ${plural(strength, 'imaginary trade')} at the break-even rate of ${formatBreakEven(standing)}.`,
    strength < SCEPTICAL_TRADES &&
      `That is fewer than the usual ${SCEPTICAL_TRADES}, as uneven sizes leave break-even in doubt.`,
    worth < wins + losses &&
      `P(edge) uses all ${SCEPTICAL_TRADES}, and counts the ${formatCount(wins + losses)} wins and losses as ${formatCount(worth)}.`,
    'The flat prior finds every hit rate equally plausible.',
  ]
    .filter(Boolean)
    .join(' ');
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
