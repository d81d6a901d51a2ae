import betaln from '@stdlib/math-base-special-betaln';
import digamma from '@stdlib/math-base-special-digamma';
import trigamma from '@stdlib/math-base-special-trigamma';
import type { Counts } from './beta';
import { priorAt, SCEPTICAL_TRADES, type Anchored } from './priors';

export interface FittedRecord extends Counts {
  breakEven: number;
}

/** Unbounded and unpenalised, the strength runs away on a desk of similar strategies. */
const LN_STRENGTHS = { least: Math.log(2), most: Math.log(1000) };
const PENALTY_WIDTH = 4.5;
const MAX_SHIFT = 3;
const COARSE_STEPS = 8;
const GOLDEN = (Math.sqrt(5) - 1) / 2;

/** The best shift for a given strength, by Newton's method. A step that leaves the bracket halves it instead. */
function bestShift(records: readonly FittedRecord[], strength: number, start: number): number {
  let [low, high, shift] = [-MAX_SHIFT, MAX_SHIFT, start];
  for (let round = 0; round < 100; round++) {
    let [slope, curve] = [0, 0];
    for (const { wins, losses, breakEven } of records) {
      const { a, b } = priorAt(breakEven, { strength, shift });
      // How fast `a` grows with the shift. `b` falls as fast.
      const pace = (a * b) / strength;
      const pull = digamma(a + wins) - digamma(a) - digamma(b + losses) + digamma(b);
      const bend = trigamma(a + wins) - trigamma(a) + trigamma(b + losses) - trigamma(b);
      slope += pace * pull;
      curve += pace * (pace * bend + (pull * (b - a)) / strength);
    }
    if (slope > 0) low = shift;
    else high = shift;
    const stepped = shift - slope / curve;
    const next = stepped >= low && stepped <= high ? stepped : (low + high) / 2;
    if (Math.abs(next - shift) < 1e-6) return next;
    shift = next;
  }
  return shift;
}

function scoreOf(records: readonly FittedRecord[], prior: Anchored): number {
  let score = -(Math.log(prior.strength / SCEPTICAL_TRADES) ** 2) / PENALTY_WIDTH;
  for (const { wins, losses, breakEven } of records) {
    const { a, b } = priorAt(breakEven, prior);
    score += betaln(a + wins, b + losses) - betaln(a, b);
  }
  return score;
}

/** The prior from which these records' hit rates most likely came. Each must have a decided trade. */
export function fitDeskPrior(records: readonly FittedRecord[]): Anchored {
  let shift = 0;
  const fitAt = (lnStrength: number): Anchored & { score: number } => {
    const strength = Math.exp(lnStrength);
    shift = bestShift(records, strength, shift);
    return { strength, shift, score: scoreOf(records, { strength, shift }) };
  };

  // A coarse pass finds the highest hill, should there be two, and golden sections climb it.
  const { least, most } = LN_STRENGTHS;
  const step = (most - least) / COARSE_STEPS;
  const scores = Array.from({ length: COARSE_STEPS + 1 }, (_, index) => fitAt(least + index * step).score);
  const top = least + scores.indexOf(Math.max(...scores)) * step;
  let [low, high] = [Math.max(top - step, least), Math.min(top + step, most)];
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
  return { strength: best.strength, shift: best.shift };
}
