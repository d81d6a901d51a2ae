import type { RowOrder } from '../import';
import type { Fill } from './fill';

/** Above zero if times mostly rise from one to the next, and below if they mostly fall. */
export function trendOf(fills: readonly Fill[]): number {
  return fills.reduce((trend, { at }, index) => trend + Math.sign(at - (fills[index - 1]?.at ?? at)), 0);
}

/** Order files may list one execution twice. Rows with no id are never taken for each other. */
function withoutRepeats<F extends Fill>(fills: readonly F[]): F[] {
  let seen = new Set<string>();
  return fills.filter(({ at, executionId, quantity, price }, index) => {
    const [previous, next] = [fills[index - 1]?.at, fills[index + 1]?.at];
    if (executionId === undefined || (at !== previous && at !== next)) return true;
    if (at !== previous) seen = new Set();
    return seen.size < seen.add(`${executionId} ${quantity} ${price}`).size;
  });
}

/** Whether a running position, where the fills have one, moves by their quantities. */
function followPositions(fills: readonly Fill[]): boolean {
  const follows = ({ positionAfter, quantity }: Fill, index: number): boolean => {
    const before = fills[index - 1]?.positionAfter;
    return before === undefined || positionAfter === undefined || before + quantity === positionAfter;
  };
  const suitsMark = ({ positionAfter, mark }: Fill): boolean => mark !== 'open' || positionAfter !== 0n;
  return fills.every(follows) && fills.every(suitsMark);
}

/** Some platforms' running position is another account's, or lags. True if it does not follow the fills, and is dropped. */
export function distrustPositions(fills: readonly Fill[]): boolean {
  if (followPositions(fills)) return false;
  for (const fill of fills) fill.positionAfter = undefined;
  return true;
}

/** One book's fills from one file, by time. The file's order breaks ties, backwards if it is newest first. */
export function inTimeOrder<F extends Fill>(fills: readonly F[], first: RowOrder): F[] {
  return withoutRepeats((first === 'newest' ? fills.toReversed() : [...fills]).sort((x, y) => x.at - y.at));
}
