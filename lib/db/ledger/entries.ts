import { positionKey } from '../../domain/ledger/position';
import { type Entry, type Stage, type TradeFacts } from '../../domain/ledger/trade';
import type { Queries } from '../database';
import { selectMatching } from '../sql';
import { entrySql, toEntry, type StoredEntry } from './entry-rows';

/** One strategy's trades at one stage. */
export interface RecordId {
  strategyId: number;
  stage: Stage;
}

export const IS_CURRENT = 'NOT EXISTS (SELECT 1 FROM "Reversal" r WHERE r."entryId" = t."id")';

export async function entriesById(db: Queries, ids: readonly number[], condition?: string): Promise<Entry[]> {
  const keys = { table: 'Entry', columns: ['id'], values: ids.map((id) => [id]) };
  return (await selectMatching<StoredEntry>(db, keys, entrySql(), condition)).map(toEntry);
}

/** The current parts of the positions that these trades belong to, by `positionKey`. */
export async function partsOfPositions(db: Queries, trades: readonly TradeFacts[]): Promise<Map<string, Entry[]>> {
  const parts = new Map<string, Entry[]>();
  const values = [];
  for (const trade of trades) {
    if (trade.positionId === null || parts.has(positionKey(trade))) continue;
    parts.set(positionKey(trade), []);
    values.push([trade.strategyId, trade.stage, trade.positionId]);
  }
  const keys = { table: 'Entry', columns: ['strategyId', 'stage', 'positionId'], values };
  for (const entry of (await selectMatching<StoredEntry>(db, keys, entrySql(), IS_CURRENT)).map(toEntry)) {
    parts.get(positionKey(entry))?.push(entry);
  }
  return parts;
}

type Version = Entry & { current: boolean };

/** Every version, current or not, that has the external id of one of these trades. */
export async function versionsByExternalId(db: Queries, trades: readonly TradeFacts[]): Promise<Version[]> {
  const values = trades
    .filter((trade) => trade.externalId !== null)
    .map((trade) => [trade.strategyId, trade.stage, trade.externalId]);
  const keys = { table: 'Entry', columns: ['strategyId', 'stage', 'externalId'], values };
  const rows = await selectMatching<StoredEntry & { current: unknown }>(
    db,
    keys,
    `${entrySql()}, ${IS_CURRENT} AS "current"`,
  );
  return rows.map((row) => ({ ...toEntry(row), current: Boolean(row.current) }));
}

export type PartVersion = Entry & { reversedBy: number | null };

/** Every version of every part that these trades' positions have had, each with the change that cancelled it. */
export async function versionsOfPositions(db: Queries, trades: readonly TradeFacts[]): Promise<PartVersion[]> {
  const distinct = new Map(trades.map((trade) => [positionKey(trade), trade]));
  const values = [...distinct.values()].map((trade) => [trade.strategyId, trade.stage, trade.positionId]);
  const rows = await selectMatching<StoredEntry & { reversedBy: number | bigint | null }>(
    db,
    { table: 'Entry', columns: ['strategyId', 'stage', 'positionId'], values },
    `${entrySql()}, (SELECT r."changeId" FROM "Reversal" r WHERE r."entryId" = t."id") AS "reversedBy"`,
  );
  return rows.map((row) => ({ ...toEntry(row), reversedBy: row.reversedBy === null ? null : Number(row.reversedBy) }));
}
