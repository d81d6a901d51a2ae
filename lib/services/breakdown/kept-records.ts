import { database, perDatabase } from '../../db/database';
import type { RecordId } from '../../db/ledger/entries';
import {
  ledgerEnd,
  retaggingsIn,
  retaggingsSince,
  tradesAdded,
  tradesReversed,
  tradesToSlice,
  type LedgerEnd,
} from '../../db/ledger/sliced-trades';
import { MOST_TRADES_KEPT } from '../../domain/breakdown/limits';
import { SlicedRecord } from '../../domain/breakdown/sliced-record';
import { recordKey } from '../../domain/ledger/trade';
import type { Money } from '../../domain/money/money';
import { calendarOf } from '../../domain/time/calendar';

/** A record, and the settings that its sums depend on. */
export interface RecordToSlice extends RecordId {
  timeZone: string;
  scratchBand: Money;
}

interface Kept {
  of: RecordToSlice;
  end: LedgerEnd;
  sliced: SlicedRecord;
}

const MOST_RECORDS_KEPT = 50;
/** With more written to the desk than this, reading the record afresh is the safer bet. */
const MOST_ROWS_BEHIND = 50_000;

/** The least recently used comes first. */
const keptRecords = perDatabase('sliced-records', () => new Map<string, Kept>());

function canCatchUp({ of, end: start }: Kept, record: RecordToSlice, end: LedgerEnd): boolean {
  // A desk that has been restored can end earlier than it did.
  const gaps = [end.change - start.change, end.entry - start.entry, end.annotation - start.annotation];
  const isSame = of.timeZone === record.timeZone && of.scratchBand === record.scratchBand;
  return isSame && gaps.every((gap) => gap >= 0 && gap <= MOST_ROWS_BEHIND);
}

async function readWhole(record: RecordToSlice, end: LedgerEnd): Promise<SlicedRecord> {
  const db = database().read;
  const sliced = new SlicedRecord(calendarOf(record.timeZone), record.scratchBand);
  for await (const trades of tradesToSlice(db, record, end)) for (const trade of trades) sliced.put(trade);
  if (end.annotation > 0) for (const { tradeId, tags } of await retaggingsIn(db, record)) sliced.retag(tradeId, tags);
  return sliced;
}

async function catchUp({ of: record, end: start, sliced }: Kept, end: LedgerEnd): Promise<SlicedRecord> {
  const db = database().read;
  for (const tradeId of await tradesReversed(db, record, start, end)) sliced.drop(tradeId);
  for (const trade of await tradesAdded(db, record, start, end)) sliced.put(trade);
  const retagged = [...(await retaggingsIn(db, record, start)), ...(await retaggingsSince(db, start))];
  for (const { tradeId, tags } of retagged) sliced.retag(tradeId, tags);
  return sliced;
}

function keep(key: string, record: Kept): void {
  if (record.sliced.size > MOST_TRADES_KEPT) return;
  const kept = keptRecords().set(key, record);
  let trades = [...kept.values()].reduce((sum, { sliced }) => sum + sliced.size, 0);
  for (const [oldest, { sliced }] of kept) {
    if (trades <= MOST_TRADES_KEPT && kept.size <= MOST_RECORDS_KEPT) return;
    kept.delete(oldest);
    trades -= sliced.size;
  }
}

/** Lends the record as it stands now. The ledger only grows, so one that was kept needs just the rows written since. */
export async function withSlicedRecord<T>(record: RecordToSlice, work: (sliced: SlicedRecord) => T): Promise<T> {
  const key = recordKey(record);
  const known = keptRecords().get(key);
  // Taken out meanwhile, so that neither a failure nor a second request can leave it half changed.
  keptRecords().delete(key);
  const end = await ledgerEnd(database().read);
  const sliced = await (known && canCatchUp(known, record, end) ? catchUp(known, end) : readWhole(record, end));
  const result = work(sliced);
  keep(key, { of: record, end, sliced });
  return result;
}
