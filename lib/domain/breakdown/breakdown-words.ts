import { capitalised, formatList, plural } from '../wording/format';
import type { Dimension } from './dimensions';
import type { Slice } from './findings';

export const DIMENSION_NOUNS: Record<Dimension, string> = {
  symbol: 'symbol',
  side: 'side',
  tag: 'tag',
  weekday: 'weekday',
  hour: 'hour',
  holding: 'holding time',
};

const MOST_NAMED = 3;

export function sliceName(dimension: Dimension, value: string): string {
  return dimension === 'side' ? capitalised(value) : value;
}

function standingOut(dimension: Dimension, slices: readonly Slice[], how: string): string[] {
  if (slices.length === 0) return [];
  const names = slices.slice(0, MOST_NAMED).map(({ value }) => sliceName(dimension, String(value)));
  if (slices.length > MOST_NAMED) names.push(plural(slices.length - MOST_NAMED, 'other'));
  return [`${formatList(names)} ${slices.length === 1 ? 'stands' : 'stand'} out, doing ${how} than the rest.`];
}

/** What one dimension's slices come to. */
export function summaryOf(dimension: Dimension, slices: readonly Slice[]): string {
  const noun = DIMENSION_NOUNS[dimension];
  const named = slices.filter(({ value }) => value !== null);
  if (named.length === 0) return `No position has ${dimension === 'hour' ? 'a time of day' : `a ${noun}`}.`;
  if (dimension === 'holding') return 'Holding time is not tested: stops and targets make it differ in every record.';
  if (named.every(({ untested }) => untested === 'hindsight'))
    return 'No tag is tested: each was added or removed after the close, which is hindsight.';
  if (named.every(({ untested }) => untested !== null))
    return `No ${noun} can be tested yet: there are too few positions to set one against the rest.`;

  const found = named.filter(({ standsOut }) => standsOut).sort((x, y) => Math.abs(y.z ?? 0) - Math.abs(x.z ?? 0));
  const tested = named.some(({ untested }) => untested === 'hindsight') ? 'tested ' : '';
  if (found.length === 0) return `No ${tested}${noun} differs by more than luck would explain.`;
  const [better, worse] = [found.filter(({ z }) => Number(z) > 0), found.filter(({ z }) => Number(z) < 0)];
  return [...standingOut(dimension, better, 'better'), ...standingOut(dimension, worse, 'worse')].join(' ');
}
