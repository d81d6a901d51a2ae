import { mean, update, variance, type Counts } from './beta';
import { normalBelow } from './normal';
import { FLAT_PRIOR } from './priors';

/** The chance that the live hit rate is below the backtest's, by a normal approximation. */
export function probabilityOfShortfall(live: Counts, backtest: Counts): number {
  const [real, tested] = [update(FLAT_PRIOR, live), update(FLAT_PRIOR, backtest)];
  return normalBelow((mean(tested) - mean(real)) / Math.sqrt(variance(tested) + variance(real)));
}
