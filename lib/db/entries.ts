import { setImmediate as nextTurn } from 'node:timers/promises';
import { positionKey } from '../domain/position';
import { FACT_NAMES, type Entry, type Stage, type TradeFacts } from '../domain/trade';
import type { Queries } from './database';
import { quoted, select, selectMatching } from './sql';

/** One strategy's trades at one stage. */
export interface RecordId {
  strategyId: number;
  stage: Stage;
}

export const ENTRY_COLUMNS = ['id', 'tradeId', 'changeId', ...FACT_NAMES, 'assumedOffset'] as const;
const ENTRY = quoted(ENTRY_COLUMNS, 't');

const IS_CURRENT = 'NOT EXISTS (SELECT 1 FROM "Reversal" r WHERE r."entryId" = t."id")';
const IS_REMOVED = `EXISTS (SELECT 1 FROM "Reversal" r JOIN "Change" c ON c."id" = r."changeId"
  WHERE r."entryId" = t."id" AND (c."kind" = 'move' OR r."replacementId" IS NULL))`;
const NOT_BY_HAND = `(SELECT c."kind" FROM "Change" c WHERE c."id" = t."changeId") NOT IN ('correct', 'move')`;

function wasCurrentAt(changeId: number): string {
  return `t."changeId" <= ${changeId} AND NOT EXISTS (SELECT 1 FROM "Reversal" r WHERE r."entryId" = t."id" AND r."changeId" <= ${changeId})`;
}

type StoredEntry = Omit<Entry, 'closedAt' | 'openedAt'> & { closedAt: bigint; openedAt: bigint | null };

function toEntry(row: StoredEntry): Entry {
  return { ...row, closedAt: Number(row.closedAt), openedAt: row.openedAt === null ? null : Number(row.openedAt) };
}

export async function entriesById(db: Queries, ids: readonly number[]): Promise<Entry[]> {
  const keys = { table: 'Entry', columns: ['id'], values: ids.map((id) => [id]) };
  return (await selectMatching<StoredEntry>(db, keys, ENTRY)).map(toEntry);
}

/** Of these entries, by id, the current ones that no person's correction or move has made. */
export async function entriesNotAmendedByHand(db: Queries, ids: readonly number[]): Promise<Map<number, Entry>> {
  const keys = { table: 'Entry', columns: ['id'], values: ids.map((id) => [id]) };
  const rows = await selectMatching<StoredEntry>(db, keys, ENTRY, `${IS_CURRENT} AND ${NOT_BY_HAND}`);
  return new Map(rows.map((row) => [row.id, toEntry(row)]));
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

export type Version = Entry & { current: boolean };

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

export interface PageRequest {
  show: 'current' | 'removed';
  order: 'newest' | 'oldest';
  after?: Pick<Entry, 'closedAt' | 'tradeId'>;
  limit: number;
  /** Shows the ledger as it stood after this change. */
  asOf?: number;
}

/** Pages by key, not offset, so that the last page costs the same as the first. */
export async function pageOfEntries(
  db: Queries,
  record: RecordId,
  { show, order, after, limit, asOf }: PageRequest,
): Promise<Entry[]> {
  const [beyond, direction, start] = order === 'oldest' ? ['>', 'ASC', -1] : ['<', 'DESC', Number.MAX_SAFE_INTEGER];
  const rows = await select<StoredEntry>(
    db,
    `SELECT ${ENTRY} FROM "Entry" t
     WHERE t."strategyId" = ? AND t."stage" = ? AND (t."closedAt", t."tradeId") ${beyond} (?, ?)
       AND ${show === 'removed' ? IS_REMOVED : asOf === undefined ? IS_CURRENT : wasCurrentAt(asOf)}
     ORDER BY t."closedAt" ${direction}, t."tradeId" ${direction} LIMIT ?`,
    record.strategyId,
    record.stage,
    BigInt(after?.closedAt ?? start),
    after?.tradeId ?? 0,
    limit,
  );
  return rows.map(toEntry);
}

const SCAN_PAGE = 2000;

/** A record's current trades in close order, a page at a time. */
export async function* scanEntries(db: Queries, record: RecordId, asOf?: number): AsyncGenerator<Entry[]> {
  let page: Entry[] = [];
  do {
    page = await pageOfEntries(db, record, {
      show: 'current',
      order: 'oldest',
      after: page.at(-1),
      limit: SCAN_PAGE,
      asOf,
    });
    if (page.length > 0) yield page;
    // SQLite answers on this thread, so other requests get their turn between pages.
    if (page.length === SCAN_PAGE) await nextTurn();
  } while (page.length === SCAN_PAGE);
}

/** The versions that these entries replaced, by the id of the replacement. */
export async function entriesBefore(
  db: Queries,
  replacements: readonly Entry[],
): Promise<Map<number, Entry | undefined>> {
  const keys = {
    table: 'Reversal',
    columns: ['tradeId', 'replacementId'],
    values: replacements.map(({ tradeId, id }) => [tradeId, id]),
  };
  const reversals = await selectMatching<{ entryId: number; replacementId: number }>(
    db,
    keys,
    't."entryId", t."replacementId"',
  );
  const entries = new Map(
    (
      await entriesById(
        db,
        reversals.map(({ entryId }) => entryId),
      )
    ).map((entry) => [entry.id, entry]),
  );
  return new Map(reversals.map(({ entryId, replacementId }) => [replacementId, entries.get(entryId)]));
}

const UNDO_PAGE = 10_000;

/** An import's entries that are still current, and the current versions of its trades that have since been changed. */
export async function* entriesToUndo(db: Queries, firstId: number, lastId: number): AsyncGenerator<Entry[]> {
  const later = 'SELECT "replacementId" FROM "Reversal" WHERE "tradeId" BETWEEN ? AND ?';
  for (let from = firstId; from <= lastId; from += UNDO_PAGE) {
    const to = Math.min(from + UNDO_PAGE - 1, lastId);
    const sql = `SELECT ${ENTRY} FROM "Entry" t WHERE t."id" BETWEEN ? AND ? AND ${IS_CURRENT}
      UNION ALL SELECT ${ENTRY} FROM "Entry" t WHERE t."id" IN (${later}) AND ${IS_CURRENT}`;
    yield (await select<StoredEntry>(db, sql, from, to, from, to)).map(toEntry);
  }
}
