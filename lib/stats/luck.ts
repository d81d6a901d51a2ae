import { probabilityAbove, probabilityBelow, update, type Beta } from './beta';
import { edgePrior, type Prior } from './edge';
import type { Hurdle } from './hurdle';
import { firstPassing } from './search';
import { CONVINCING } from './thresholds';

/** The exact chance that a strategy with no edge shows a convincing P(edge) after this many trades. */
export function chanceOfLuckyEdge(prior: Beta, decided: number, breakEven: number): number {
  const convinces = (wins: number): boolean =>
    probabilityAbove(update(prior, { wins, losses: decided - wins }), breakEven) > CONVINCING;
  // With fewer wins than this, the posterior's mean is below break-even.
  const level = Math.min(Math.max(Math.floor(breakEven * (prior.a + prior.b + decided) - prior.a), 0), decided);
  const needed = firstPassing(convinces, level, decided);
  if (needed === null) return 0;
  // A binomial's upper tail is a Beta's lower one.
  return needed === 0 ? 1 : probabilityBelow({ a: needed, b: decided - needed + 1 }, breakEven);
}

/** The same for a record of uneven sizes, which behaves like a shorter one of even sizes. */
export function chanceOfLuckyRecord(prior: Prior, decided: number, hurdle: Hurdle): number {
  return chanceOfLuckyEdge(edgePrior(prior, hurdle), Math.round(decided / hurdle.unevenness), hurdle.breakEven);
}
