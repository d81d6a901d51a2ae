import type { Write } from '../../db/database';
import { booksById, saveBooks } from '../../db/fills/books';
import type { FillImport } from '../../db/fills/fill-imports';
import { readStretch, rewritePages } from '../../db/fills/pages';
import { reholding } from '../../domain/fills/kept-fill';
import { isSameResult } from '../../domain/fills/round-trip';
import { recordKey } from '../../domain/ledger/trade';
import type { Posting } from '../ledger/ledger';
import { rematch } from './rematch';
import { correctionOf } from './sort-round-trips';
import { sharedWithClosed, storedRecordOf, storedTrips, type SharedWithClosed } from './stored-trips';
import type { StoredRecord } from '../import/sort-by-id';

/** Takes out the fills that no other import holds, and gives the postings that bring the trades into line. */
export async function undoFills(write: Write, importId: number, held: FillImport['books']): Promise<Posting[]> {
  const { db } = write;
  const starts = new Map(held);
  const records = new Map<string, StoredRecord & SharedWithClosed>();
  const postings: Posting[] = [];
  for (const book of await booksById(db, [...starts.keys()])) {
    const id = book.id as number;
    const stretch = await readStretch(db, id, starts.get(id) as number);
    const release = reholding((holders) => holders.filter((holder) => holder !== importId));
    const remaining = stretch.fills.map(release).filter(({ holders }) => holders.length > 0);
    const { change, trades, withdrawn } = rematch(book, stretch, remaining);
    await saveBooks(write, [change.book]);
    await rewritePages(db, new Map([[id, change]]), importId);

    let record = records.get(recordKey(book));
    if (!record) {
      const stored = await storedRecordOf(db, book);
      records.set(recordKey(book), (record = { ...stored, ...(await sharedWithClosed(db, stored, importId)) }));
    }
    const altered = trades.filter(({ isAltered }) => isAltered).map(({ facts }) => facts);
    const trips = await storedTrips(
      db,
      record,
      withdrawn.concat(altered.map(({ externalId }) => externalId as string)),
    );
    for (const { entry, isByHand } of withdrawn.flatMap((externalId) => trips.get(externalId) ?? []))
      if (!isByHand && !record.held.has(entry.id)) postings.push({ reverse: entry });
    for (const facts of altered) {
      const trip = trips.get(facts.externalId);
      if (!trip && !record.standIns.has(facts.externalId as string)) postings.push({ add: facts });
      else if (trip && !trip.isByHand && !isSameResult(trip.entry, facts))
        postings.push(correctionOf(trip.entry, facts));
    }
  }
  return postings;
}
