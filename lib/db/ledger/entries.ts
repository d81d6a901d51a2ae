import { positionKey } from '../../domain/ledger/position';
import { FACT_NAMES, type Entry, type Stage, type TradeFacts } from '../../domain/ledger/trade';
import type { Queries } from '../database';
import { jsonArray, selectMatching } from '../sql';

/** One strategy's trades at one stage. */
export interface RecordId {
  strategyId: number;
  stage: Stage;
}

export const ENTRY_COLUMNS = [
  'id',
  'tradeId',
  'changeId',
  ...FACT_NAMES,
  'assumedOffset',
  'account',
  'withoutSeconds',
] as const;

export const IS_CURRENT = 'NOT EXISTS (SELECT 1 FROM "Reversal" r WHERE r."entryId" = t."id")';

// Amounts go as text, since JSON's numbers stop being exact at 2^53.
const CELLS = ENTRY_COLUMNS.map((name) =>
  name === 'pnl' || name === 'fees' ? `CAST(t."${name}" AS TEXT)` : `t."${name}"`,
).join();

/** Selects the entry `t` as one JSON array, because Prisma takes its time over every column. */
export function entrySql(): string {
  return `CAST(${jsonArray(CELLS)} AS TEXT) AS "cells"`;
}

export interface StoredEntry {
  cells: string;
}

export function toEntry({ cells }: StoredEntry): Entry {
  const [
    id,
    tradeId,
    changeId,
    strategyId,
    stage,
    closedAt,
    openedAt,
    pnlText,
    outcome,
    feesText,
    symbol,
    side,
    positionId,
    externalId,
    note,
    assumedOffset,
    account,
    withoutSeconds,
  ] = JSON.parse(cells);
  const [pnl, fees] = [pnlText === null ? null : BigInt(pnlText), feesText === null ? null : BigInt(feesText)];
  return {
    id,
    tradeId,
    changeId,
    strategyId,
    stage,
    closedAt,
    openedAt,
    pnl,
    outcome,
    fees,
    symbol,
    side,
    positionId,
    externalId,
    note,
    assumedOffset,
    account,
    withoutSeconds: withoutSeconds ? true : null,
  };
}

export async function entriesById(db: Queries, ids: readonly number[]): Promise<Entry[]> {
  const keys = { table: 'Entry', columns: ['id'], values: ids.map((id) => [id]) };
  return (await selectMatching<StoredEntry>(db, keys, entrySql())).map(toEntry);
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
