import { mean, probabilityAbove, update, type Beta, type Counts } from './beta';
import { deflated } from './clustering';
import type { Hurdle } from './hurdle';
import type { Estimate } from './posterior';
import { FLAT_PRIOR, hitRatePrior, priorAt, type Anchored } from './priors';

export type Prior = 'flat' | Anchored;

/** Until a loss shows what one costs, more wins than these say nothing further. */
const WINS_WITHOUT_A_LOSS: Counts = { wins: 10, losses: 0 };

export function edgePrior(prior: Prior, { breakEven }: Hurdle): Beta {
  return prior === 'flat' ? FLAT_PRIOR : priorAt(breakEven, prior);
}

/** The curve whose part above break-even is P(edge). Uneven sizes make the record count for fewer trades. */
export function edgeCurve(prior: Prior, counts: Counts, hurdle: Hurdle): Beta {
  return update(edgePrior(prior, hurdle), deflated(counts, hurdle.unevenness));
}

function pEdgeLimit(prior: Prior, hurdle: Hurdle): number {
  if (hurdle.cap === null) return 1;
  if (hurdle.cap === 'lost-money') return 0.5;
  return probabilityAbove(update(edgePrior(prior, hurdle), WINS_WITHOUT_A_LOSS), hurdle.breakEven);
}

/** A record's hit rate, and the chance that it clears the record's hurdle. */
export function estimateAgainst(prior: Prior, counts: Counts, hurdle: Hurdle): Estimate {
  const hitRate = update(prior === 'flat' ? FLAT_PRIOR : hitRatePrior(prior, hurdle, counts), counts);
  const pEdge = probabilityAbove(edgeCurve(prior, counts, hurdle), hurdle.breakEven);
  return { a: hitRate.a, b: hitRate.b, mean: mean(hitRate), pEdge: Math.min(pEdge, pEdgeLimit(prior, hurdle)) };
}
