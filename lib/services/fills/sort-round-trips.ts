import { isSameResult } from '../../domain/fills/round-trip';
import type { Entry, TradeFacts } from '../../domain/ledger/trade';
import type { FileRow } from '../import/file-records';
import type { SortedById, Stored } from '../import/sort-by-id';
import type { Posting } from '../ledger/ledger';
import { storedTrips, type StoredTrip } from './stored-trips';

export interface SortedRoundTrips extends SortedById {
  /** The rows that correct stored trades. */
  repriced: FileRow[];
  /** Those corrections, and the voids of round trips that the fills no longer give. */
  corrections: Posting[];
  /** The trades that would have been withdrawn, had a person not changed them. */
  keptByHand: Entry[];
}

export function correctionOf(entry: Entry, facts: TradeFacts): Posting {
  return { reverse: entry, add: { ...facts, note: entry.note, tags: entry.tags } };
}

/** The fills on record decide what a round trip is, so one that has changed is corrected without asking. */
export async function sortRoundTrips(
  stored: Stored,
  rows: readonly FileRow[],
  withdrawn: readonly string[],
): Promise<SortedRoundTrips> {
  const sorted: SortedRoundTrips = {
    ...{ duplicates: [], changed: [], bad: [], repeated: [], tagged: [], unknown: [], matched: new Set() },
    ...{ repriced: [], corrections: [], keptByHand: [] },
  };
  const ids = rows.map(({ facts }) => facts.externalId as string).concat(withdrawn);
  const trips = stored ? await storedTrips(stored.db, stored, ids) : new Map<string | null, StoredTrip>();
  for (const row of rows) {
    const trip = trips.get(row.facts.externalId);
    if (!trip) sorted.unknown.push(row);
    else if (trip.isByHand || isSameResult(trip.entry, row.facts)) {
      sorted.duplicates.push(row);
      sorted.repeated.push(trip.entry.id);
    } else {
      sorted.repriced.push(row);
      sorted.corrections.push(correctionOf(trip.entry, row.facts));
    }
  }
  for (const trip of withdrawn.flatMap((id) => trips.get(id) ?? [])) {
    if (!trip.isByHand) sorted.corrections.push({ reverse: trip.entry });
    else if (trip.current) sorted.keptByHand.push(trip.current);
  }
  return sorted;
}
