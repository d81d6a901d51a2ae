import { MIN_DAYS, MIN_POSITIONS } from '../../stats/slices';
import { capitalised } from '../wording/format';
import { cautionsOn, namesOf, type Found } from './cautions';
import type { Dimension, Untested } from './dimensions';
import type { Findings, Slice } from './findings';
import { positionsIn } from './slice-sums';

export const DIMENSION_NOUNS: Record<Dimension, string> = {
  symbol: 'symbol',
  side: 'side',
  tag: 'tag',
  weekday: 'weekday',
  hour: 'hour',
  holding: 'holding time',
};

export function sliceName(dimension: Dimension, value: string): string {
  return dimension === 'side' ? capitalised(value) : value;
}

function standingOut(slices: readonly Found[], how: string): string[] {
  if (slices.length === 0) return [];
  return [`${namesOf(slices)} ${slices.length === 1 ? 'stands' : 'stand'} out, doing ${how} than the rest.`];
}

/** What holds back the slice that is nearest to a test. */
function whyNoneIsTested(noun: string, slices: readonly Slice[]): string {
  const has = (why: Untested): boolean => slices.some(({ untested }) => untested === why);
  if (has('small-rest'))
    return `the rest of the record needs ${MIN_POSITIONS} positions on ${MIN_DAYS} days to set one against`;
  if (has('too-few-days')) return `those with enough positions have traded on fewer than ${MIN_DAYS} days`;
  if (has('only-value')) return `every position has the same ${noun}, so there is nothing to set it against`;
  const priced = slices.some(({ untested, sums }) => untested === 'too-few' && positionsIn(sums) >= MIN_POSITIONS);
  return `${has('hindsight') ? 'hindsight aside, ' : ''}none has ${MIN_POSITIONS} positions${priced ? ' with an amount' : ''}`;
}

/** What one dimension's slices come to. */
export function summaryOf(dimension: Dimension, findings: Findings): string {
  const noun = DIMENSION_NOUNS[dimension];
  const named = findings.slices[dimension].filter(({ value }) => value !== null);
  if (named.length === 0) return `No position has ${dimension === 'hour' ? 'a time of day' : `a ${noun}`}.`;
  if (dimension === 'holding') return 'Holding time is not tested: stops and targets make it differ in every record.';
  if (named.every(({ untested }) => untested === 'hindsight'))
    return 'No tag is tested: each was added or removed after its position was first stored, which is hindsight.';
  if (named.every(({ untested }) => untested !== null))
    return `No ${noun} can be tested yet: ${whyNoneIsTested(noun, named)}.`;

  const found = named
    .filter(({ standsOut }) => standsOut)
    .map((slice) => ({ ...slice, name: sliceName(dimension, String(slice.value)) }))
    .sort((x, y) => Math.abs(y.z ?? 0) - Math.abs(x.z ?? 0));
  const tested = named.some(({ untested }) => untested === 'hindsight') ? 'tested ' : '';
  if (found.length === 0) return `No ${tested}${noun} differs by more than luck would explain.`;
  const [better, worse] = [found.filter(({ z }) => Number(z) > 0), found.filter(({ z }) => Number(z) < 0)];
  return [
    ...standingOut(better, 'better'),
    ...standingOut(worse, 'worse'),
    ...cautionsOn(dimension, found, findings),
  ].join(' ');
}
