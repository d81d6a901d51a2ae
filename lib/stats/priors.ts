import type { Beta, Counts } from './beta';
import { shifted, type Hurdle } from './hurdle';

export const SCEPTICAL_TRADES = 100;

export const FLAT_PRIOR: Beta = { a: 1, b: 1 };

/** A prior that is placed by a record's break-even. */
export interface Anchored {
  /** In imaginary trades. */
  strength: number;
  /** How far its centre is above break-even, in log odds. */
  shift: number;
}

/** Centred on break-even, so that an empty record shows no edge whatever that rate is. */
export const SCEPTICAL: Anchored = { strength: SCEPTICAL_TRADES, shift: 0 };

export function priorAt(breakEven: number, { strength, shift }: Anchored): Beta {
  const centre = shift === 0 ? breakEven : shifted(breakEven, shift);
  return { a: strength * centre, b: strength * (1 - centre) };
}

export function scepticalPrior(breakEven: number): Beta {
  return priorAt(breakEven, SCEPTICAL);
}

/** Uneven sizes leave break-even itself in doubt, so a prior placed by it says less about the hit rate. */
export function hitRatePrior(anchored: Anchored, { breakEven, unevenness }: Hurdle, { wins, losses }: Counts): Beta {
  if (unevenness === 1) return priorAt(breakEven, anchored);
  const strength = 1 / (1 / anchored.strength + (unevenness - 1) / (wins + losses));
  return priorAt(breakEven, { strength, shift: anchored.shift });
}

/** The raw rate's share of the shrunk hit rate; the prior's mean has the rest. */
export function weightOnData(prior: Beta, { wins, losses }: Counts): number {
  return (wins + losses) / (prior.a + prior.b + wins + losses);
}
