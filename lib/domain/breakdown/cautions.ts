import { formatCount, formatFirst, plural } from '../wording/format';
import type { Dimension } from './dimensions';
import type { Findings, Slice } from './findings';
import { positionsIn, type SliceSums } from './slice-sums';

/** Fewer wins or losses than this say next to nothing about how large one can be. */
const HARDLY_ANY = 5;
const MOST_NAMED = 3;

/** A slice that stands out, with what it is called. */
export type Found = Slice & { name: string };

export function namesOf(slices: readonly Pick<Found, 'name'>[]): string {
  return formatFirst(
    slices.map(({ name }) => name),
    MOST_NAMED,
  );
}

type Rare = 'losses' | 'wins';
type Counts = Pick<SliceSums, Rare> & { name: string };

function waitingFor(rare: Rare, candidates: readonly Counts[]): string[] {
  const waiting = candidates.filter((counts) => counts[rare] < HARDLY_ANY);
  if (waiting.length === 0) return [];
  const one = rare === 'losses' ? 'loss' : 'win';
  const had = waiting.some((counts) => counts[rare] > 0) ? `hardly any ${rare}` : `no ${one}`;
  const have = waiting.length === 1 ? 'has' : 'have';
  return [`${namesOf(waiting)} ${have} had ${had}, and may only be waiting for a rare, large one.`];
}

/** The test sees only the amounts that have come. The side that lacks its rare one may be the slice, or the rest. */
function rareOutcomes(found: readonly Found[], whole: SliceSums): string[] {
  const [better, worse] = [found.filter(({ z }) => Number(z) > 0), found.filter(({ z }) => Number(z) < 0)];
  const own = ({ name, sums }: Found): Counts => ({ name, ...sums });
  const inSlices = [...waitingFor('losses', better.map(own)), ...waitingFor('wins', worse.map(own))];
  if (inSlices.length > 0) return inSlices;
  const rest = ({ sums }: Found): Counts => ({
    name: 'The rest of the record',
    wins: whole.wins - sums.wins,
    losses: whole.losses - sums.losses,
  });
  return [
    ...worse.flatMap((slice) => waitingFor('losses', [rest(slice)])),
    ...better.flatMap((slice) => waitingFor('wins', [rest(slice)])),
  ].slice(0, 1);
}

function closingTimes(dimension: Dimension, { byClose, whole }: Findings): string[] {
  if ((dimension !== 'hour' && dimension !== 'weekday') || byClose === 0) return [];
  const which = byClose === positionsIn(whole) ? 'every position' : plural(byClose, 'position');
  return [
    `With no open time, the ${dimension} of ${which} is that of its close, so stops and targets alone can make such a pattern.`,
  ];
}

function corrections(found: readonly Found[]): string[] {
  const told = (count: number, where: string, slices: readonly Found[]): string[] =>
    count === 0
      ? []
      : [
          `${formatCount(count)} ${count === 1 ? 'position was' : 'positions were'} corrected ${where} ${namesOf(slices)} afterwards.`,
        ];
  return (['into', 'outOf'] as const).flatMap((way) => {
    const slices = found.filter(({ corrected }) => corrected[way] > 0);
    const count = slices.reduce((sum, { corrected }) => sum + corrected[way], 0);
    return told(count, way === 'into' ? 'into' : 'out of', slices);
  });
}

/** The ways in which slices that passed the test may still mislead. */
export function cautionsOn(dimension: Dimension, found: readonly Found[], findings: Findings): string[] {
  return [...closingTimes(dimension, findings), ...corrections(found), ...rareOutcomes(found, findings.whole)];
}
