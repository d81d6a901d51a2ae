import type { Queries } from '../../db/database';
import { entriesById } from '../../db/ledger/entries';
import { entriesNotAmendedByHand, versionsOfTrades } from '../../db/ledger/imported-entries';
import { isRoundTripId } from '../../domain/fills/round-trip';
import { addUnder } from '../../domain/groups';
import { IdRuns } from '../../domain/ledger/id-runs';
import { differences, recordKey, type Entry, type TradeFacts } from '../../domain/ledger/trade';
import type { Posting } from '../ledger/ledger';
import { entriesHeldBy, recordsOf, standingHoldings } from './holdings';

const PAGE = 10_000;

export interface UndoPlan {
  /** The postings for each record. */
  records: Posting[][];
  /** How many of the trades that it added or corrected stay because a person has changed them. */
  kept: number;
  /** How many stay because another import holds them. */
  shared: number;
}

/** Whether a person, or an import other than this one that has not been undone, vouches for a version of a trade. */
async function vouchingWithout(db: Queries, past: { id: number; records: string }): Promise<(entry: Entry) => boolean> {
  const holdings = await standingHoldings(db, recordsOf(past));
  holdings.delete(past.id);
  const held = IdRuns.joining([...holdings.values()].flatMap(({ runs }) => runs));
  const undone = await db.import.findMany({ where: { undoId: { not: null } }, select: { id: true, undoId: true } });
  // What an undo put back is only a copy of an earlier version.
  const withdrawn = new Set([past.id, ...undone.flatMap(({ id, undoId }) => [id, undoId])]);
  return ({ id, changeId }) => !withdrawn.has(changeId) || held.has(id);
}

/** Each trade that the import holds goes back to its latest version that is still vouched for, or is voided. */
export async function planUndo(
  db: Queries,
  id: number,
  /** For an import of fills: what becomes of its round trips, which the remaining fills decide. */
  rematched?: readonly Posting[],
): Promise<UndoPlan> {
  const past = await db.import.findUniqueOrThrow({ where: { id } });
  const isVouchedFor = await vouchingWithout(db, past);
  const byRecord = new Map<string, Posting[]>();
  // A trade with several versions may be met on more than one page.
  const amendedSeen = new Set<number>();
  let [kept, shared] = [0, 0];
  function post(posting: Posting): void {
    const key = recordKey((posting.reverse ?? posting.add) as TradeFacts);
    addUnder(byRecord, key, posting);
  }
  rematched?.forEach(post);

  for (const ids of entriesHeldBy(past).pages(PAGE)) {
    const trades = [...(await versionsOfTrades(db, await entriesById(db, ids))).values()];
    const amendedIds = trades.flatMap(({ versions, current }) => (current && versions.length > 1 ? current.id : []));
    const notByHand = await entriesNotAmendedByHand(db, amendedIds);
    for (const { versions, current } of trades) {
      if (!current || amendedSeen.has(current.tradeId)) continue;
      if (versions.length > 1) amendedSeen.add(current.tradeId);
      const remaining = versions.findLast(isVouchedFor);
      const stays = remaining !== undefined && differences(remaining, current).length === 0;
      const own = versions.find(({ changeId }) => changeId === id);
      if (own && versions.length > 1 && !notByHand.has(current.id)) kept++;
      else if (own && (stays || (remaining && own === versions[0]))) shared++;
      if (!stays && !(rematched && isRoundTripId(current.externalId))) post({ reverse: current, add: remaining });
    }
  }
  return { records: [...byRecord.values()], kept, shared };
}
