import type { Counts } from './beta';

/** Sums over the days with decided trades, where a day has w wins in n. */
export interface Clustering {
  days: number;
  ww: number;
  wn: number;
  nn: number;
}

const MIN_DAYS_TO_ESTIMATE = 20;

export function noClustering(): Clustering {
  return { days: 0, ww: 0, wn: 0, nn: 0 };
}

export function addToClustering(sums: Clustering, { wins, losses }: Counts): void {
  const decided = wins + losses;
  if (decided === 0) return;
  sums.days++;
  sums.ww += wins * wins;
  sums.wn += wins * decided;
  sums.nn += decided * decided;
}

/** How many trades it takes to carry the information of one, given that a day's trades tend to go the same way. */
export function designEffect({ wins, losses }: Counts, { days, ww, wn, nn }: Clustering): number {
  const decided = wins + losses;
  if (decided === 0) return 1;
  const wholeDaysAlike = nn / decided;
  if (days < MIN_DAYS_TO_ESTIMATE || wins === 0 || losses === 0) return wholeDaysAlike;
  const rate = wins / decided;
  const estimated = ((days / (days - 1)) * (ww - 2 * rate * wn + rate * rate * nn)) / (decided * rate * (1 - rate));
  return Math.min(Math.max(estimated, 1), wholeDaysAlike);
}

export function deflated({ wins, losses }: Counts, effect: number): Counts {
  return { wins: wins / effect, losses: losses / effect };
}
