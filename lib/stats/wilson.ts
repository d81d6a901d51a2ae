import type { Counts, Interval } from './beta';

const Z_95 = 1.959963984540054;

/** The 95% Wilson score interval, which uses no prior. There must be a decided trade. */
export function wilsonInterval({ wins, losses }: Counts): Interval {
  const decided = wins + losses;
  const centre = (wins + Z_95 ** 2 / 2) / (decided + Z_95 ** 2);
  const reach = (Z_95 * Math.sqrt((wins * losses) / decided + Z_95 ** 2 / 4)) / (decided + Z_95 ** 2);
  return { low: Math.max(0, centre - reach), high: Math.min(1, centre + reach) };
}
