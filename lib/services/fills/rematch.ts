import type { Book } from '../../db/fills/books';
import { encodePage } from '../../db/fills/page-text';
import type { Page, Rewrite, Stretch } from '../../db/fills/pages';
import type { KeptFill } from '../../domain/fills/kept-fill';
import { Matcher, matchFills, type Listener, type RoundTrip } from '../../domain/fills/matcher';
import { isSameResult, tradeOf } from '../../domain/fills/round-trip';
import type { TradeFacts } from '../../domain/ledger/trade';

const FILLS_A_PAGE = 500;

/** A book as it will be, and the pages to write. */
export interface BookChange extends Rewrite {
  book: Book;
}

export interface Rematched {
  change: BookChange;
  /** `isAltered` unless the stretch gave the very same trade before. */
  trades: { roundTrip: RoundTrip<KeptFill>; facts: TradeFacts; isAltered: boolean }[];
  /** The external ids of the round trips that it gave before, and no longer does. */
  withdrawn: string[];
}

export function tradesIn(book: Book, { fills, carried }: Stretch): TradeFacts[] {
  return matchFills(fills, carried).roundTrips.map((roundTrip) => tradeOf(book, roundTrip));
}

function* pagesOf(fills: readonly KeptFill[]): Generator<KeptFill[]> {
  for (let [start, end] = [0, 0]; start < fills.length; start = end) {
    end = start + FILLS_A_PAGE;
    while (end < fills.length && fills[end]?.at === fills[end - 1]?.at) end++;
    yield fills.slice(start, end);
  }
}

/** What follows if the last stretch of a book has these fills in place of its own. */
export function rematch(
  book: Book,
  stretch: Stretch,
  fills: readonly KeptFill[],
  listener?: Listener<KeptFill>,
): Rematched {
  const before = new Map(tradesIn(book, stretch).map((facts) => [facts.externalId as string, facts]));
  const matcher = new Matcher(stretch.carried, listener);
  const pages: Page[] = [];
  const last = fills.at(-1);
  for (const page of pagesOf(fills)) {
    pages.push({ firstAt: (page[0] as KeptFill).at, carried: matcher.open, ...encodePage(page) });
    for (const fill of page) matcher.add(fill, fill === last);
  }
  const trades = matcher.roundTrips.map((roundTrip) => {
    const facts = tradeOf(book, roundTrip);
    const earlier = before.get(facts.externalId as string);
    before.delete(facts.externalId as string);
    return { roundTrip, facts, isAltered: !earlier || !isSameResult(earlier, facts) };
  });
  const lastFillAt = (fills.findLast(({ expiry }) => !expiry) ?? last)?.at ?? null;
  return {
    change: { book: { ...book, open: matcher.open, lastFillAt }, pages, replaced: stretch.pageKeys },
    trades,
    withdrawn: [...before.keys()],
  };
}
