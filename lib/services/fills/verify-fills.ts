import type { Queries } from '../../db/database';
import { booksOfStrategy, type Book } from '../../db/fills/books';
import { encodeTrip } from '../../db/fills/page-text';
import { readStretch } from '../../db/fills/pages';
import { scanEntries } from '../../db/ledger/entry-pages';
import { matchFills } from '../../domain/fills/matcher';
import { isSameResult, readId, tradeOf } from '../../domain/fills/round-trip';
import { STAGES, type Stage, type TradeFacts } from '../../domain/ledger/trade';
import { sharedWithClosed, storedRecordOf, storedTrips } from './stored-trips';

/** A contract whose fills, matched afresh, do not give what is on record. */
export interface FillDiscrepancy {
  stage: Stage;
  symbol: string;
  account: string | null;
  /** How many trades are missing, different or left over. */
  trades: number;
  /** The open position differs. */
  open: boolean;
}

async function verifyRecord(db: Queries, books: readonly [Book, ...Book[]]): Promise<FillDiscrepancy[]> {
  const record = await storedRecordOf(db, books[0]);
  const { held, standIns } = await sharedWithClosed(db, record);
  const found = new Map<string | undefined, FillDiscrepancy>();
  const expected = new Map<string, TradeFacts>();
  for (const book of books) {
    const { prefix, stage, symbol, account } = book;
    const { roundTrips, open } = matchFills((await readStretch(db, book.id as number, 0)).fills);
    for (const facts of roundTrips.map((each) => tradeOf(book, each))) expected.set(facts.externalId as string, facts);
    const differs = found.get(prefix)?.open || encodeTrip(open) !== encodeTrip(book.open);
    found.set(prefix, { stage, symbol, account, trades: 0, open: differs });
  }

  // Most trades agree at once. Only the rest are looked into.
  const suspects = new Set<string>();
  for await (const page of scanEntries(db, record, {})) {
    for (const entry of page) {
      if (!found.has(readId(entry.externalId)?.prefix)) continue;
      const id = entry.externalId as string;
      const facts = expected.get(id);
      expected.delete(id);
      if (!(facts && isSameResult(entry, facts)) && !held.has(entry.id)) suspects.add(id);
    }
  }
  for (const id of expected.keys()) if (!standIns.has(id)) suspects.add(id);
  const trips = await storedTrips(db, record, [...suspects]);
  for (const id of suspects) if (!trips.get(id)?.isByHand) (found.get(readId(id)?.prefix) as FillDiscrepancy).trades++;
  return [...found.values()].filter(({ trades, open }) => trades > 0 || open);
}

/** Matches a strategy's fills from the first, and compares the result with its trades and open positions. */
export async function verifyFills(db: Queries, strategyId: number): Promise<FillDiscrepancy[]> {
  const books = await booksOfStrategy(db, strategyId);
  const found: FillDiscrepancy[] = [];
  for (const stage of STAGES) {
    const [first, ...rest] = books.filter((book) => book.stage === stage);
    if (first) found.push(...(await verifyRecord(db, [first, ...rest])));
  }
  return found;
}
