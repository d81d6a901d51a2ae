import betaln from '@stdlib/math-base-special-betaln';
import { probabilityAbove, update, type Beta, type Counts } from './beta';
import { scepticalPrior } from './priors';
import { MAX_EVIDENCE } from './thresholds';

export interface Evidence {
  for: number;
  against: number;
}

export function evidenceFromLog(lnEvidence: number): number {
  return Math.min(Math.exp(lnEvidence), MAX_EVIDENCE);
}

function lnProbabilityAbove(beta: Beta, threshold: number): number {
  const tail = probabilityAbove(beta, threshold);
  if (tail > 1e-290) return Math.log(tail);
  // Too small for a double. This far out the density falls exponentially, at its slope at the threshold.
  const { a, b } = beta;
  const lnDensity = (a - 1) * Math.log(threshold) + (b - 1) * Math.log1p(-threshold) - betaln(a, b);
  return lnDensity - Math.log((b - 1) / (1 - threshold) - (a - 1) / threshold);
}

function evidenceAbove({ wins, losses }: Counts, breakEven: number): number {
  const prior = scepticalPrior(breakEven);
  const posterior = update(prior, { wins, losses });
  const lnMixture =
    betaln(posterior.a, posterior.b) -
    betaln(prior.a, prior.b) -
    wins * Math.log(breakEven) -
    losses * Math.log1p(-breakEven);
  return evidenceFromLog(lnMixture + lnProbabilityAbove(posterior, breakEven) - lnProbabilityAbove(prior, breakEven));
}

/** How many times likelier the record is with a hit rate above, or below, break-even than with one exactly at it. */
export function hitRateEvidence({ wins, losses }: Counts, breakEven: number): Evidence {
  return {
    for: evidenceAbove({ wins, losses }, breakEven),
    against: evidenceAbove({ wins: losses, losses: wins }, 1 - breakEven),
  };
}

/** Bayes' rule in odds: the share of ideas that are real, updated by the evidence. */
export function probabilityReal(baseRate: number, evidence: number): number {
  return (baseRate * evidence) / (baseRate * evidence + 1 - baseRate);
}
