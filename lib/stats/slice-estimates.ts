import { credibleInterval, update, type Counts, type Interval } from './beta';
import { zWithTail } from './normal';
import { spreadAbout, type Scores } from './slices';

/** Each slice is given this many imaginary positions that did just as the whole record did. */
const IMAGINED = 100;

const Z_95 = zWithTail(0.025);

/** The 95% interval is around the shrunk figure. */
export interface Shrunk extends Interval {
  raw: number;
  shrunk: number;
}

/** Null for a slice with no win or loss. */
export function shrunkHitRate(slice: Counts, record: Counts): Shrunk | null {
  const decided = slice.wins + slice.losses;
  if (decided === 0) return null;
  const recordDecided = record.wins + record.losses;
  const shrunk = (slice.wins + (IMAGINED * record.wins) / recordDecided) / (decided + IMAGINED);
  // A record that has only won, or only lost, would leave no doubt at all, so half a position goes the other way.
  const rate = Math.min(Math.max(record.wins, 0.5), recordDecided - 0.5) / recordDecided;
  const { low, high } = credibleInterval(update({ a: IMAGINED * rate, b: IMAGINED * (1 - rate) }, slice));
  return { raw: slice.wins / decided, shrunk, low: Math.min(low, shrunk), high: Math.max(high, shrunk) };
}

/** Null for a slice with no amount. The imaginary positions have the record's spread as well as its mean. */
export function shrunkExpectancy(slice: Scores, record: Scores): Shrunk | null {
  if (slice.count === 0) return null;
  const weight = IMAGINED / record.count;
  const pooled = {
    count: slice.count + IMAGINED,
    sum: slice.sum + weight * record.sum,
    squares: slice.squares + weight * record.squares,
  };
  const shrunk = pooled.sum / pooled.count;
  const margin = (Z_95 * Math.sqrt(spreadAbout(shrunk, pooled))) / pooled.count;
  return { raw: slice.sum / slice.count, shrunk, low: shrunk - margin, high: shrunk + margin };
}
