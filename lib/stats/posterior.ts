import { credibleInterval, mean, probabilityAbove, update, type Beta, type Counts, type Interval } from './beta';

export interface Estimate extends Beta {
  /** The shrunk hit rate. */
  mean: number;
  /** The chance that the true hit rate is above break-even. */
  pEdge: number;
}

export type Posterior = Estimate & Interval;

/** Enough to rank by. The interval costs many times more, so it is a separate step. */
export function estimate(prior: Beta, counts: Counts, breakEven: number): Estimate {
  const beta = update(prior, counts);
  return { a: beta.a, b: beta.b, mean: mean(beta), pEdge: probabilityAbove(beta, breakEven) };
}

export function withInterval({ a, b, mean, pEdge }: Estimate): Posterior {
  const { low, high } = credibleInterval({ a, b });
  return { a, b, mean, low, high, pEdge };
}

export function posterior(prior: Beta, counts: Counts, breakEven: number): Posterior {
  return withInterval(estimate(prior, counts, breakEven));
}
