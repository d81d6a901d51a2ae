import type { Queries } from '../../db/database';
import { idsMergedInto, mergedStrategies } from '../../db/desk/merges';
import { fillCounts, standInsOf } from '../../db/fills/fill-imports';
import type { RecordId } from '../../db/ledger/entries';
import { tradesOverruled, versionsOfTrades } from '../../db/ledger/imported-entries';
import { knownEntriesByExternalId } from '../../db/ledger/known-entries';
import { IdRuns } from '../../domain/ledger/id-runs';
import { recordKey, type Entry } from '../../domain/ledger/trade';
import { standingHoldings } from '../import/holdings';
import { lineageOf, type StoredRecord } from '../import/sort-by-id';

const IDS_AT_ONCE = 20_000;

/** The trade that a round trip became. */
export interface StoredTrip {
  /** Its current version or, if a person has had it, the last one that an import could have made. */
  entry: Entry;
  /** A person has corrected, moved or voided it, so it stays as they left it. A merge is not such a move. */
  isByHand: boolean;
  /** Undefined once it has been voided. */
  current: Entry | undefined;
}

export async function storedRecordOf(db: Queries, { strategyId, stage }: RecordId): Promise<StoredRecord> {
  return { strategyId, stage, formerIds: idsMergedInto(await mergedStrategies(db), strategyId) };
}

/** By external id. One that a later import or an undo has withdrawn is not there, so it can come back. */
export async function storedTrips(
  db: Queries,
  record: StoredRecord,
  ids: readonly string[],
): Promise<Map<string | null, StoredTrip>> {
  const found = new Map<string | null, StoredTrip>();
  for (let start = 0; start < ids.length; start += IDS_AT_ONCE) {
    let entries: Entry[] = [];
    for (const each of lineageOf(record))
      entries = entries.concat(await knownEntriesByExternalId(db, each, ids.slice(start, start + IDS_AT_ONCE)));
    const trades = await versionsOfTrades(db, entries);
    const amended = [...trades].filter(([, { versions, current }]) => !current || versions.length > 1);
    const overruled = await tradesOverruled(
      db,
      amended.map(([tradeId]) => tradeId),
    );
    for (const entry of entries.sort((x, y) => y.id - x.id)) {
      const current = trades.get(entry.tradeId)?.current;
      if (found.has(entry.externalId)) continue;
      if (overruled.has(entry.tradeId) || (current && recordKey(current) !== recordKey(record)))
        found.set(entry.externalId, { entry, isByHand: true, current });
      else if (current) found.set(entry.externalId, { entry: current, isByHand: false, current });
    }
  }
  return found;
}

/** Where a record's fills and its files of closed trades have the same trades. */
export interface SharedWithClosed {
  /** The entries that such files hold, which stay whatever the fills say. */
  held: IdRuns;
  /** The external ids of the round trips that their trades stand in for. */
  standIns: Set<string>;
}

export async function sharedWithClosed(db: Queries, record: StoredRecord, undoing?: number): Promise<SharedWithClosed> {
  const [holdings, ofFills] = [await standingHoldings(db, lineageOf(record)), await fillCounts(db)];
  return {
    held: IdRuns.joining([...holdings].flatMap(([id, { runs }]) => (ofFills.has(id) ? [] : runs))),
    standIns: await standInsOf(db, (id) => holdings.has(id) && id !== undoing),
  };
}
