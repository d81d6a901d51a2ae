import type { Measure } from '@/lib/client/addresses/strategy-params';
import type { Breakdown, SliceView } from '@/lib/contracts/breakdowns';
import { DIMENSION_NOUNS, sliceName } from '@/lib/domain/breakdown/breakdown-words';
import { DIMENSIONS, MOST_SLICES, type Dimension, type Untested } from '@/lib/domain/breakdown/dimensions';
import { positionsIn } from '@/lib/domain/breakdown/slice-sums';
import { formatCount, formatList, formatPnl, formatRate, plural, roundAverage } from '@/lib/domain/wording/format';

export const MEASURE_LABELS: Record<Measure, string> = { expectancy: 'Expectancy', hitRate: 'Hit rate' };

export const MEASURE_FORMATS: Record<Measure, (figure: number) => string> = {
  expectancy: (amount) => formatPnl(roundAverage(amount.toFixed(8))),
  hitRate: formatRate,
};

const NO_VALUE: Record<Dimension, string> = {
  symbol: 'No single symbol',
  side: 'No single side',
  tag: 'No tag',
  weekday: 'No weekday',
  hour: 'No time of day',
  holding: 'Not known',
};

export const UNTESTED_LABELS: Record<Untested, string> = {
  'too-few': 'Too few positions',
  'too-few-days': 'Too few days',
  'small-rest': 'The rest is too small',
  'only-value': 'The only one',
  hindsight: 'Hindsight',
  'holding-time': 'Not tested',
  'no-value': 'Not tested',
  others: 'Smaller slices',
};

export function nameOf({ by, dimensions }: Breakdown, { value, untested }: SliceView): string {
  if (untested === 'others') return plural(dimensions[by].values - MOST_SLICES, `other ${DIMENSION_NOUNS[by]}`);
  return value === null ? NO_VALUE[by] : sliceName(by, value);
}

/** How the answer was reached, and where else to look. */
export function explanationOf({ by, basis, tested, dimensions }: Breakdown): string {
  const elsewhere = DIMENSIONS.filter((other) => other !== by && dimensions[other].standingOut > 0);
  const sentences = [
    dimensions[by].tested > 0 &&
      `Each is set against the rest on ${basis === 'pnl' ? 'net P&L a position' : 'wins and losses, for want of amounts'}, allowing for the ${plural(tested, 'slice')} tested on this record.`,
    elsewhere.length > 0 && `Something stands out by ${formatList(elsewhere.map((other) => DIMENSION_NOUNS[other]))}.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

/** Shrinking towards a losing record can take a profitable slice below zero, and the other way round. */
export function shrinkingNote(breakdown: Breakdown): string | undefined {
  const { slices, whole } = breakdown;
  const slice = slices.find(
    ({ standsOut, expectancy }) => standsOut && expectancy && expectancy.raw * expectancy.shrunk < 0,
  );
  if (!slice?.expectancy || whole.expectancy === null) return undefined;
  const { raw } = slice.expectancy;
  const format = MEASURE_FORMATS.expectancy;
  return `${nameOf(breakdown, slice)} has averaged ${format(raw)} a position. Its shrunk figure is ${raw > 0 ? 'below' : 'above'} zero only because that is pulled towards the whole record’s ${format(whole.expectancy)}.`;
}

function timesNote({ withoutOpenTime, whole }: Breakdown, timeZone: string): string {
  if (withoutOpenTime === positionsIn(whole))
    return `By time of close in ${timeZone}, since no position has an open time.`;
  const fallback = ` The ${formatCount(withoutOpenTime)} with no open time go by their close.`;
  return `By when each position opened, in ${timeZone}.${withoutOpenTime > 0 ? fallback : ''}`;
}

/** What a reader needs to know about this dimension's rows. */
export function notesOn(breakdown: Breakdown, timeZone: string): string[] {
  const { by, slices } = breakdown;
  const has = (why: Untested): boolean => slices.some(({ untested }) => untested === why);
  return [
    (by === 'weekday' || by === 'hour') && timesNote(breakdown, timeZone),
    by === 'tag' && 'A position counts under each of its tags.',
    has('hindsight') &&
      'A tag marked Hindsight was added or removed after a position was first stored, or came with a later part of it. A result was known by then, so it is not tested.',
    (has('too-few') || has('too-few-days') || has('small-rest')) &&
      'To be tested, a slice and the rest each need 20 positions on 10 days.',
  ].filter((note) => note !== false);
}

/** Where a dimension's values come from, if no position has one. Not every reader may write trades. */
export const REMEDIES: Record<Dimension, string> = {
  symbol: 'A symbol is given when a trade is logged, or comes from a file’s symbol column.',
  side: 'A side is given when a trade is logged, or comes from a file’s side column.',
  tag: 'Tags are given when a trade is logged, or come from a file’s tags column. Those added later are shown but not tested.',
  weekday: 'Choose other dates.',
  hour: 'These trades have only dates. It needs a file with times of day.',
  holding: 'It needs an open time as well as a close, given when a trade is logged or in its file.',
};
