import type { RowOrder } from '../import';
import { distrustPositions, inTimeOrder } from './file-order';
import type { Exact } from './fill';
import type { KeptFill } from './kept-fill';
import { matchFills, netOf, type Trip } from './matcher';
import { overlapOf } from './overlap';
import { agreesWithFile } from './round-trip';

/** What a book comes to if its file is read in one direction. */
export interface Trial {
  /** Equal for two trials that give the same trades and leave the same position. */
  result: string;
  /** Nothing in it goes against a mark, a running position or a realised P&L. */
  fits: boolean;
}

interface OnRecord {
  carried: Trip | null;
  fills: readonly KeptFill[];
}

/** `listed` are in the file's order, and are left as they are. */
export function tryOrder(
  { carried, fills }: OnRecord,
  listed: readonly KeptFill[],
  first: RowOrder,
  heldBefore: Exact | undefined,
): Trial {
  const given = inTimeOrder(listed, first).map((fill, at) => ({ ...fill, heldBefore: at ? undefined : heldBefore }));
  const [own, kept] = [new Set<KeptFill>(given), fills.filter(({ expiry }) => !expiry)];
  let fits = !distrustPositions(given);
  const { roundTrips, open } = matchFills(overlapOf(kept, given).fills, carried, {
    onBreak(fill, trip) {
      // A position that the file starts with contradicts nothing.
      const isStart =
        !trip && fill === given[0] && (fill.positionAfter ?? (fill.heldBefore || undefined)) !== undefined;
      if (own.has(fill) && !isStart) fits = false;
    },
  });
  const trades = roundTrips.map(({ trip, closing }) => [trip.openedAt, closing.at, trip.isLong, netOf(trip)].join());
  return {
    result: [...trades.sort(), open?.position, open?.cash].join(' '),
    fits: fits && roundTrips.every(({ trip, closing }) => !own.has(closing) || agreesWithFile(trip)),
  };
}

/** From the trials of each of a file's books. Undefined if the direction matters and nothing settles it. */
export function orderShownBy(books: readonly Record<RowOrder, Trial>[]): RowOrder | undefined {
  const isBetter = (x: RowOrder, y: RowOrder): boolean => books.some((book) => book[x].fits && !book[y].fits);
  const [oldest, newest] = [isBetter('oldest', 'newest'), isBetter('newest', 'oldest')];
  if (oldest !== newest) return oldest ? 'oldest' : 'newest';
  return books.every((book) => book.oldest.result === book.newest.result) ? 'oldest' : undefined;
}
