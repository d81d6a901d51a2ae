import { MIN_AMOUNTS } from '../../stats/hurdle';
import { testSlices, type Finding, type Scores, type SliceDay } from '../../stats/slices';
import { daysOf, type Period } from '../time/period';
import { DIMENSIONS, forEachDimension, MOST_SLICES, ORDERS, type Dimension, type Untested } from './dimensions';
import { addSums, emptySums, positionsIn, scoresByOutcome, type SliceSums } from './slice-sums';
import type { SlicedDay, SlicedRecord } from './sliced-record';

export interface Slice extends Omit<Finding, 'untested'> {
  value: string | null;
  sums: SliceSums;
  untested: Untested | null;
  /** Positions that a correction brought into it, and took out of it. */
  corrected: { into: number; outOf: number };
}

export interface Findings {
  whole: SliceSums;
  basis: 'pnl' | 'outcomes';
  byClose: number;
  slices: Record<Dimension, Slice[]>;
}

type Gathered = Slice & { days: SliceDay[] };

function untestedSlice(value: string | null, untested: Untested): Slice {
  return { value, sums: emptySums(), untested, z: null, standsOut: false, corrected: { into: 0, outOf: 0 } };
}

/** A slice counts as too small until a test says otherwise. */
function whyUntested(dimension: Dimension, value: string | null, laterTags: ReadonlySet<string>): Untested {
  if (value === null) return 'no-value';
  if (dimension === 'holding') return 'holding-time';
  return dimension === 'tag' && laterTags.has(value) ? 'hindsight' : 'too-few';
}

function gather(
  days: readonly SlicedDay[],
  dimension: Dimension,
  laterTags: ReadonlySet<string>,
  scoresOf: (sums: SliceSums) => Scores,
): Gathered[] {
  const slices = new Map<string | null, Gathered>();
  for (const day of days) {
    const whole = scoresOf(day.whole);
    day.slices[dimension].forEach((sums, value) => {
      let slice = slices.get(value);
      if (!slice) {
        slice = { ...untestedSlice(value, whyUntested(dimension, value, laterTags)), days: [] };
        slices.set(value, slice);
      }
      addSums(slice.sums, sums);
      const inside = scoresOf(sums);
      if (inside.count > 0) slice.days.push({ inside, whole });
    });
  }
  for (const { from, to } of days.flatMap(({ shifts }) => shifts.filter((shift) => shift.dimension === dimension))) {
    const [left, joined] = [slices.get(from), slices.get(to)];
    if (left) left.corrected.outOf++;
    if (joined) joined.corrected.into++;
  }
  return [...slices.values()];
}

/** Tests the slices of every dimension together, so that looking at all six is paid for. */
export function findingsOf(record: SlicedRecord, period: Period): Findings {
  const days = record.daysIn(daysOf(period));
  // From every date, or choosing dates would be a way to have a hindsight tag tested.
  const laterTags = new Set(record.daysIn(daysOf({})).flatMap((day) => [...day.laterTags]));
  const whole = days.reduce((total, day) => addSums(total, day.whole), emptySums());
  // As for break-even, a few amounts in a record of outcomes are not enough to go by.
  const basis = whole.count < MIN_AMOUNTS && whole.count < positionsIn(whole) ? 'outcomes' : 'pnl';
  const scoresOf = basis === 'pnl' ? (sums: SliceSums): Scores => sums : scoresByOutcome;
  const slices = forEachDimension((dimension) => gather(days, dimension, laterTags, scoresOf));
  const spellings = record.spellings.usual();
  for (const slice of slices.symbol) slice.value &&= spellings.get(slice.value) ?? slice.value;

  const candidates = DIMENSIONS.flatMap((name) => slices[name]).filter(({ untested }) => untested === 'too-few');
  const findings = testSlices(
    days.map((day) => scoresOf(day.whole)),
    candidates.map((slice) => slice.days),
  );
  findings.forEach((finding, index) => {
    const slice = Object.assign(candidates[index] as Slice, finding) as Slice;
    if (positionsIn(slice.sums) === positionsIn(whole)) slice.untested = 'only-value';
  });
  return { whole, basis, byClose: days.reduce((sum, day) => sum + day.byClose, 0), slices };
}

function byInterest(x: Slice, y: Slice): number {
  const gap = Number(y.standsOut) - Number(x.standsOut) || positionsIn(y.sums) - positionsIn(x.sums);
  return gap || (String(x.value) < String(y.value) ? -1 : 1);
}

/** In the dimension's own order, or else those that stand out and then the largest. Rows with no value come last. */
export function listed(dimension: Dimension, slices: readonly Slice[]): Slice[] {
  const order = ORDERS[dimension];
  const named = slices
    .filter(({ value }) => value !== null)
    .sort(order ? (x, y) => order.indexOf(String(x.value)) - order.indexOf(String(y.value)) : byInterest);
  const others = untestedSlice(null, 'others');
  for (const { sums } of named.slice(MOST_SLICES)) addSums(others.sums, sums);
  return [
    ...named.slice(0, MOST_SLICES),
    ...(named.length > MOST_SLICES ? [others] : []),
    ...slices.filter(({ value }) => value === null),
  ];
}
