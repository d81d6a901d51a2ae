import { MINUTE_MS } from '../time/calendar';
import type { Fill } from './fill';
import type { KeptFill } from './kept-fill';
import { allHaveIds, pairWithinMoment, woven } from './same-moment';

/** A book's fills on record, and a file's, as one history. */
export interface Overlap {
  /** In order, each once. */
  fills: KeptFill[];
  /** The kept fill that each of the file's repeats. */
  repeats: Map<KeptFill, KeptFill>;
  /** Fills that may or may not be kept ones: grouped by order, say, or read in another time zone. */
  doubtful: KeptFill[];
}

/** The finest unit of time that both sides have, since a spreadsheet drops fractions of a second, or the seconds. */
function unitOf(...sides: (readonly Fill[])[]): number {
  const units = sides.map((fills) => {
    if (fills.every(({ withoutSeconds }) => withoutSeconds)) return MINUTE_MS;
    return fills.some(({ at }) => at % 1000 !== 0) ? 1 : 1000;
  });
  return Math.max(...units);
}

function areOfOneFile(x: KeptFill | undefined, y: KeptFill | undefined): boolean {
  return x !== undefined && y !== undefined && x.holders.some((id) => y.holders.includes(id));
}

interface Joined extends Pick<Overlap, 'fills' | 'repeats'> {
  /** Some kept fill is from a time that the file covers, and is not in it. */
  hasMissed: boolean;
  /** Where two files meet within a moment and each has fills of its own in it, those alike may be repeats or twins. */
  twins: Set<KeptFill>;
}

function joinedByTime(kept: readonly KeptFill[], given: readonly KeptFill[], addsTwins: boolean): Joined {
  const unit = unitOf(kept, given);
  const momentOf = (fill: Fill | undefined): number => (fill ? Math.floor(fill.at / unit) : Infinity);
  const joined: Joined = { fills: [], repeats: new Map(), hasMissed: false, twins: new Set() };
  for (let [k, g] = [0, 0]; k < kept.length || g < given.length;) {
    const [moment, keptFrom, givenFrom] = [Math.min(momentOf(kept[k]), momentOf(given[g])), k, g];
    while (momentOf(kept[k]) === moment) k++;
    while (momentOf(given[g]) === moment) g++;
    const [old, fresh] = [kept.slice(keptFrom, k), given.slice(givenFrom, g)];
    const [starts, ends] = [givenFrom === 0, g === given.length];
    if (old.length === 0 || fresh.length === 0) {
      for (const fill of old.concat(fresh)) joined.fills.push(fill);
      joined.hasMissed ||= old.length > 0 && !starts && !ends;
      continue;
    }
    const cuts = {
      keptThenGiven: starts && !areOfOneFile(old.at(-1), kept[k]),
      givenThenKept: ends && !areOfOneFile(old[0], kept[keptFrom - 1]),
    };
    let pairing = pairWithinMoment(old, fresh, cuts);
    const paired = pairing.filter((index) => index !== undefined).length;
    const isCut = cuts.keptThenGiven || cuts.givenThenKept;
    if (isCut && paired < Math.min(old.length, fresh.length) && !allHaveIds(old.concat(fresh))) {
      for (const fill of fresh.filter((_, at) => pairing[at] !== undefined)) joined.twins.add(fill);
      if (addsTwins) pairing = fresh.map(() => undefined);
    }
    pairing.forEach(
      (index, at) => index === undefined || joined.repeats.set(fresh[at] as KeptFill, old[index] as KeptFill),
    );
    const mayBeCut = isCut || ((starts || ends) && paired === fresh.length);
    joined.hasMissed ||= paired < old.length && !mayBeCut;
    const all = woven(old, fresh, pairing, cuts.givenThenKept && !cuts.keptThenGiven);
    for (const fill of all.sort((x, y) => x.at - y.at)) joined.fills.push(fill);
  }
  return joined;
}

/** What stays the same when a file is read in another time zone. */
function timelessKeyOf({ executionId, at, assumedOffset = 0, quantity, price }: Fill): string {
  return `${executionId ?? at + 1000 * assumedOffset} ${quantity} ${price}`;
}

/** Both lists are in time order, and hold only real fills. */
export function overlapOf(kept: readonly KeptFill[], given: KeptFill[], addsTwins: boolean = false): Overlap {
  const [first, last] = [kept[0], kept.at(-1)];
  if (!first || !last) return { fills: given, repeats: new Map(), doubtful: [] };
  const { fills, repeats, hasMissed, twins } = joinedByTime(kept, given, addsTwins);
  const repeated = new Set(repeats.values());
  const unrepeated = new Map(kept.filter((fill) => !repeated.has(fill)).map((fill) => [timelessKeyOf(fill), fill.at]));
  const isShifted = (fill: Fill): boolean => (unrepeated.get(timelessKeyOf(fill)) ?? fill.at) !== fill.at;
  // Where both sides number their fills alike, a new id is a new fill, even among those on record.
  const sharesIds = (): boolean => [...repeats].some(([fill, { executionId }]) => fill.executionId === executionId);
  const mayRegroup = hasMissed && !(sharesIds() && allHaveIds(kept) && allHaveIds(given));
  const isAmongKept = ({ at }: Fill): boolean => mayRegroup && at > first.at - 1000 && at < last.at + 1000;
  return {
    fills,
    repeats,
    doubtful: given.filter((fill) => twins.has(fill) || (!repeats.has(fill) && (isAmongKept(fill) || isShifted(fill)))),
  };
}
