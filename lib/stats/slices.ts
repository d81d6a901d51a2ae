import { zWithTail } from './normal';

/** Sums over some positions' scores: their P&L or, with no amounts, 1 for a win and -1 for a loss. */
export interface Scores {
  count: number;
  sum: number;
  squares: number;
}

/** A day on which a slice has a scored position: its own scores, and the whole record's. */
export interface SliceDay {
  inside: Scores;
  whole: Scores;
}

/** What is too small for a test: the slice's count of positions, its count of days, or the rest of the record. */
export type Shortfall = 'too-few' | 'too-few-days' | 'small-rest';

export interface Finding {
  /** Null where the slice, or the rest, is too small to test. */
  z: number | null;
  standsOut: boolean;
  untested: Shortfall | null;
}

/** What a slice and the rest must each have. */
export const MIN_POSITIONS = 20;
export const MIN_DAYS = 10;
/** The chance that any slice of a record stands out by luck. */
const FALSE_ALARMS = 0.05;

interface Whole {
  count: number;
  days: number;
  mean: number;
  /** Squared distances from the mean, summed by position and by day. */
  spread: number;
  daySpread: number;
}

function totalOf(parts: readonly Scores[]): Scores {
  const total = { count: 0, sum: 0, squares: 0 };
  for (const { count, sum, squares } of parts) {
    total.count += count;
    total.sum += sum;
    total.squares += squares;
  }
  return total;
}

/** The sum of squared distances from `centre`. Where every score equals it, rounding must not pass for a spread. */
export function spreadAbout(centre: number, { count, sum, squares }: Scores): number {
  const spread = squares - 2 * centre * sum + count * centre ** 2;
  return spread > 1e-10 * squares ? spread : 0;
}

function wholeOf(days: readonly Scores[]): Whole {
  const total = totalOf(days);
  const mean = total.sum / total.count;
  return {
    count: total.count,
    days: days.filter(({ count }) => count > 0).length,
    mean,
    spread: spreadAbout(mean, total),
    daySpread: days.reduce((spread, { count, sum }) => spread + (sum - mean * count) ** 2, 0),
  };
}

/**
 * How far a slice's mean is from the rest's, in standard errors. Trades of one day move together, so the error is the
 * larger of the one that treats days as independent and the one that treats positions so.
 */
function zOf(days: readonly SliceDay[], record: Whole): number | Shortfall {
  const count = days.reduce((sum, { inside }) => sum + inside.count, 0);
  const daysOfRest = record.days - days.filter(({ inside, whole }) => inside.count === whole.count).length;
  if (count < MIN_POSITIONS) return 'too-few';
  if (days.length < MIN_DAYS) return 'too-few-days';
  if (record.count - count < MIN_POSITIONS || daysOfRest < MIN_DAYS) return 'small-rest';
  if (record.spread === 0) return 0;

  const share = count / record.count;
  let excess = 0;
  // Starts as if the slice had traded on no day, so that only its own days need a visit.
  let byDay = share ** 2 * record.daySpread;
  for (const { inside, whole } of days) {
    const own = inside.sum - record.mean * inside.count;
    const expected = share * (whole.sum - record.mean * whole.count);
    excess += own;
    byDay += (own - expected) ** 2 - expected ** 2;
  }
  return excess / Math.sqrt(Math.max(byDay, share * (1 - share) * record.spread));
}

/** The |z| that a slice must pass when this many are tested (Bonferroni, two-sided). */
export function barFor(tested: number): number {
  return zWithTail(FALSE_ALARMS / 2 / tested);
}

/** Tests each slice against the rest of its record. Give every slice at once, since each one tested raises the bar. */
export function testSlices(recordDays: readonly Scores[], slices: readonly (readonly SliceDay[])[]): Finding[] {
  const record = wholeOf(recordDays);
  const zs = slices.map((days) => zOf(days, record));
  const bar = barFor(zs.filter((z) => typeof z === 'number').length);
  return zs.map((z) =>
    typeof z === 'number'
      ? { z, standsOut: Math.abs(z) > bar, untested: null }
      : { z: null, standsOut: false, untested: z },
  );
}
