import { positionKey } from '../domain/position';
import { FACT_NAMES, type Entry, type Stage, type TradeFacts } from '../domain/trade';
import type { Queries } from './database';
import { quoted, selectMatching } from './sql';

/** One strategy's trades at one stage. */
export interface RecordId {
  strategyId: number;
  stage: Stage;
}

export const ENTRY_COLUMNS = ['id', 'tradeId', 'changeId', ...FACT_NAMES, 'assumedOffset'] as const;
export const ENTRY = quoted(ENTRY_COLUMNS, 't');

export const IS_CURRENT = 'NOT EXISTS (SELECT 1 FROM "Reversal" r WHERE r."entryId" = t."id")';

export type StoredEntry = Omit<Entry, 'closedAt' | 'openedAt'> & { closedAt: bigint; openedAt: bigint | null };

export function toEntry(row: StoredEntry): Entry {
  return { ...row, closedAt: Number(row.closedAt), openedAt: row.openedAt === null ? null : Number(row.openedAt) };
}

export async function entriesById(db: Queries, ids: readonly number[]): Promise<Entry[]> {
  const keys = { table: 'Entry', columns: ['id'], values: ids.map((id) => [id]) };
  return (await selectMatching<StoredEntry>(db, keys, ENTRY)).map(toEntry);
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
  for (const row of await selectMatching<StoredEntry>(db, keys, ENTRY, IS_CURRENT)) {
    parts.get(positionKey(row))?.push(toEntry(row));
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
    `${ENTRY}, ${IS_CURRENT} AS "current"`,
  );
  return rows.map((row) => ({ ...toEntry(row), current: Boolean(row.current) }));
}
