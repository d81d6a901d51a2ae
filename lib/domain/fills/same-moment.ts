import { addUnder } from '../groups';
import type { Fill } from './fill';

// Within one second or one date, files list fills in any order, and an export may stop anywhere among them.

/** Where one of two files stops within the moment, and the other starts. */
export interface Cuts {
  keptThenGiven: boolean;
  givenThenKept: boolean;
}

/** For each given fill, the index of the kept one that it repeats. */
export type Pairing = (number | undefined)[];

/** Trying every overlap takes the square of this. Beyond it, fills are only counted. */
const MOST_ALIGNED = 2000;

function slid(kept: readonly string[], given: readonly string[], offset: number): Pairing | undefined {
  const fits = given.every((key, at) => (kept[at + offset] ?? key) === key);
  return fits ? given.map((_, at) => (kept[at + offset] === undefined ? undefined : at + offset)) : undefined;
}

/** Finds the shorter list as a run within the longer, trying first the end at which its file was cut. */
function aligned(kept: readonly string[], given: readonly string[], cuts: Cuts): Pairing | undefined {
  const spare = kept.length - given.length;
  const offsets = [
    ...(cuts.keptThenGiven ? [Math.max(spare, 0)] : []),
    ...(cuts.givenThenKept ? [Math.min(spare, 0)] : []),
    ...Array.from({ length: Math.abs(spare) + 1 }, (_, step) => Math.min(spare, 0) + step),
  ];
  for (const offset of offsets) {
    const pairing = slid(kept, given, offset);
    if (pairing) return pairing;
  }
  return undefined;
}

function counted(kept: readonly string[], given: readonly string[]): Pairing {
  const unclaimed = new Map<string, number[]>();
  for (let at = kept.length - 1; at >= 0; at--) addUnder(unclaimed, kept[at] as string, at);
  return given.map((key) => unclaimed.get(key)?.pop());
}

export function allHaveIds(fills: readonly Fill[]): boolean {
  return fills.every(({ executionId }) => executionId !== undefined);
}

/** How many are repeats never depends on their order, which only chooses among identical fills. */
export function pairWithinMoment(kept: readonly Fill[], given: readonly Fill[], cuts: Cuts): Pairing {
  const haveIds = allHaveIds(kept) && allHaveIds(given);
  const keyOf = ({ executionId, quantity, price }: Fill): string =>
    haveIds ? `${executionId} ${quantity > 0n}` : `${quantity} ${price}`;
  const [keptKeys, givenKeys] = [kept.map(keyOf), given.map(keyOf)];
  const isAlignable = !haveIds && kept.length + given.length <= MOST_ALIGNED;
  return (isAlignable && aligned(keptKeys, givenKeys, cuts)) || counted(keptKeys, givenKeys);
}

/** Each new fill goes beside the repeated one that it follows in its file or, failing that, precedes. */
export function woven<F>(kept: readonly F[], given: readonly F[], pairing: Pairing, isGivenFirst: boolean): F[] {
  const firstPaired = pairing.find((index) => index !== undefined);
  let place = (firstPaired ?? (isGivenFirst ? 0 : kept.length)) - 0.5;
  const placed = kept.map((fill, index) => ({ fill, place: index }));
  given.forEach((fill, at) => {
    const index = pairing[at];
    if (index === undefined) placed.push({ fill, place });
    else place = index + 0.5;
  });
  return placed.sort((x, y) => x.place - y.place).map(({ fill }) => fill);
}
