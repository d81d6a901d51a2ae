import type { Beta, Counts } from './beta';

export const SCEPTICAL_TRADES = 100;

export const FLAT_PRIOR: Beta = { a: 1, b: 1 };

/** Centred on the break-even rate, so that an empty record shows no edge whatever that rate is. */
export function scepticalPrior(breakEven: number): Beta {
  return { a: SCEPTICAL_TRADES * breakEven, b: SCEPTICAL_TRADES * (1 - breakEven) };
}

/** The raw rate's share of the shrunk hit rate; the prior's mean has the rest. */
export function weightOnData(prior: Beta, { wins, losses }: Counts): number {
  return (wins + losses) / (prior.a + prior.b + wins + losses);
}
