import betaln from '@stdlib/math-base-special-betaln';
import digamma from '@stdlib/math-base-special-digamma';
import trigamma from '@stdlib/math-base-special-trigamma';
import type { Beta, Counts } from './beta';
import { SCEPTICAL_TRADES } from './priors';

/** The prior's weight in trades. Unbounded and unpenalised, it runs away on a desk of similar strategies. */
const LN_WEIGHTS = { least: Math.log(2), most: Math.log(1000) };
const PENALTY_WIDTH = 4.5;
const RATE_MARGIN = 1e-6;
const COARSE_STEPS = 8;
const GOLDEN = (Math.sqrt(5) - 1) / 2;

/** The best mean for a given weight, by Newton's method: the likelihood is concave in it. */
function bestMean(records: readonly Counts[], weight: number, start: number): number {
  let mean = start;
  for (let round = 0; round < 100; round++) {
    const [a, b] = [mean * weight, (1 - mean) * weight];
    let slope = -records.length * (digamma(a) - digamma(b));
    let curve = -records.length * (trigamma(a) + trigamma(b));
    for (const { wins, losses } of records) {
      slope += digamma(a + wins) - digamma(b + losses);
      curve += trigamma(a + wins) + trigamma(b + losses);
    }
    // At most half-way to either end, so that a long step cannot leave (0, 1).
    const next = Math.min(
      Math.max(mean - slope / (curve * weight), mean / 2, RATE_MARGIN),
      (1 + mean) / 2,
      1 - RATE_MARGIN,
    );
    if (Math.abs(next - mean) < 1e-6) return next;
    mean = next;
  }
  return mean;
}

/** The Beta from which these records' hit rates most likely came. Each must have a decided trade. */
export function fitDeskPrior(records: readonly Counts[]): Beta {
  let mean = 0.5;
  const fitAt = (lnWeight: number): Beta & { score: number } => {
    const weight = Math.exp(lnWeight);
    mean = bestMean(records, weight, mean);
    const [a, b] = [mean * weight, (1 - mean) * weight];
    let score = -records.length * betaln(a, b) - Math.log(weight / SCEPTICAL_TRADES) ** 2 / PENALTY_WIDTH;
    for (const { wins, losses } of records) score += betaln(a + wins, b + losses);
    return { a, b, score };
  };

  // A coarse pass finds the highest hill, should there be two, and golden sections climb it.
  const step = (LN_WEIGHTS.most - LN_WEIGHTS.least) / COARSE_STEPS;
  const scores = Array.from({ length: COARSE_STEPS + 1 }, (_, index) => fitAt(LN_WEIGHTS.least + index * step).score);
  const top = LN_WEIGHTS.least + scores.indexOf(Math.max(...scores)) * step;
  let [low, high] = [Math.max(top - step, LN_WEIGHTS.least), Math.min(top + step, LN_WEIGHTS.most)];
  let inner = low + GOLDEN * (high - low);
  let best = fitAt(inner);
  while (high - low > 1e-6) {
    const probe =
      inner - low > high - inner ? inner - (1 - GOLDEN) * (inner - low) : inner + (1 - GOLDEN) * (high - inner);
    const tried = fitAt(probe);
    const worse = tried.score > best.score ? inner : probe;
    if (tried.score > best.score) [inner, best] = [probe, tried];
    if (worse < inner) low = worse;
    else high = worse;
  }
  return { a: best.a, b: best.b };
}
