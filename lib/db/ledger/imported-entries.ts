import type { Entry } from '../../domain/ledger/trade';
import type { Queries } from '../database';
import { entriesById, IS_CURRENT } from './entries';
import { entrySql, toEntry, type StoredEntry } from './entry-rows';
import { selectMatching } from '../sql';

const NOT_BY_HAND = `(SELECT c."kind" FROM "Change" c WHERE c."id" = t."changeId") NOT IN ('correct', 'move')`;

/** Of these entries, by id, the current ones that no person's correction or move has made. */
export async function entriesNotAmendedByHand(db: Queries, ids: readonly number[]): Promise<Map<number, Entry>> {
  const keys = { table: 'Entry', columns: ['id'], values: ids.map((id) => [id]) };
  const rows = await selectMatching<StoredEntry>(db, keys, entrySql(), `${IS_CURRENT} AND ${NOT_BY_HAND}`);
  return new Map(rows.map(toEntry).map((entry) => [entry.id, entry]));
}

/** Of these trades, the ones that a person has ever corrected or voided. */
export async function tradesOverruled(db: Queries, tradeIds: readonly number[]): Promise<Set<number>> {
  const keys = { table: 'Reversal', columns: ['tradeId'], values: tradeIds.map((id) => [id]) };
  const byPerson = `(SELECT c."kind" FROM "Change" c WHERE c."id" = t."changeId") IN ('correct', 'void')`;
  const rows = await selectMatching<{ tradeId: number }>(db, keys, 't."tradeId"', byPerson);
  return new Set(rows.map(({ tradeId }) => tradeId));
}

export interface TradeVersions {
  /** Oldest first. */
  versions: Entry[];
  /** The last version, unless the trade is void. */
  current: Entry | undefined;
}

/** Every version of the trades that these entries belong to, by trade id. */
export async function versionsOfTrades(db: Queries, entries: readonly Entry[]): Promise<Map<number, TradeVersions>> {
  const tradeIds = [...new Set(entries.map(({ tradeId }) => tradeId))];
  const reversals = await selectMatching<{ entryId: number; replacementId: number | null }>(
    db,
    { table: 'Reversal', columns: ['tradeId'], values: tradeIds.map((id) => [id]) },
    't."entryId", t."replacementId"',
  );
  const reversed = new Set(reversals.map(({ entryId }) => entryId));
  const unread = new Set([...reversed, ...reversals.flatMap(({ replacementId }) => replacementId ?? [])]);
  for (const { id } of entries) unread.delete(id);

  const trades = new Map<number, TradeVersions>();
  for (const entry of [...entries, ...(await entriesById(db, [...unread]))].sort((x, y) => x.id - y.id)) {
    const versions = [...(trades.get(entry.tradeId)?.versions ?? []), entry];
    trades.set(entry.tradeId, { versions, current: reversed.has(entry.id) ? undefined : entry });
  }
  return trades;
}
