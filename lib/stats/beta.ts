import betainc from '@stdlib/math-base-special-betainc';
import betaincinv from '@stdlib/math-base-special-betaincinv';

export interface Beta {
  a: number;
  b: number;
}

export interface Counts {
  wins: number;
  losses: number;
}

export interface Interval {
  low: number;
  high: number;
}

/** Updating is counting: a prior's parameters are trades already imagined. */
export function update(prior: Beta, { wins, losses }: Counts): Beta {
  return { a: prior.a + wins, b: prior.b + losses };
}

export function mean({ a, b }: Beta): number {
  return a / (a + b);
}

export function variance({ a, b }: Beta): number {
  return (a * b) / ((a + b) ** 2 * (a + b + 1));
}

export function probabilityAbove({ a, b }: Beta, threshold: number): number {
  // Exact for level records, so that rounding noise never breaks a tie in the ranking.
  if (a === b && threshold === 0.5) return 0.5;
  return betainc(threshold, a, b, true, true);
}

/** Not `1 - probabilityAbove`, which loses every digit of a small tail. */
export function probabilityBelow({ a, b }: Beta, threshold: number): number {
  return betainc(threshold, a, b, true, false);
}

function quantile({ a, b }: Beta, probability: number): number {
  return betaincinv(probability, a, b);
}

/** The equal-tailed 95% interval. */
export function credibleInterval(beta: Beta): Interval {
  return { low: quantile(beta, 0.025), high: quantile(beta, 0.975) };
}
