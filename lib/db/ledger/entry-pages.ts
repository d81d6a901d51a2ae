import type { Entry } from '../../domain/ledger/trade';
import { giveWay } from '../../domain/turns';
import { database, type Queries } from '../database';
import { IS_CURRENT, type RecordId } from './entries';
import { entrySql, toEntry, type StoredEntry } from './entry-rows';
import { IS_REMOVED } from './removals';
import { select } from '../sql';

export function wasCurrentAt(changeId: number): string {
  return `t."changeId" <= ${changeId} AND NOT EXISTS (SELECT 1 FROM "Reversal" r WHERE r."entryId" = t."id" AND r."changeId" <= ${changeId})`;
}

/** Close times from `from` until just before `until`. */
export interface Span {
  from: number;
  until: number;
}

const ALL_TIME: Span = { from: 0, until: Number.MAX_SAFE_INTEGER };

interface EntryFilter {
  span?: Span;
  /** Shows the ledger as it stood after this change. */
  asOf?: number;
}

/** A trade's place in close order. */
export type Key = Pick<Entry, 'closedAt' | 'tradeId'>;

interface PageRequest extends EntryFilter {
  show: 'current' | 'removed';
  order: 'newest' | 'oldest';
  after?: Key;
  /** Looks no further than this, even if the page is not full. */
  through?: Key;
  limit: number;
}

/** Pages by key, not offset, so that the last page costs the same as the first. */
export async function pageOfEntries(db: Queries, record: RecordId, request: PageRequest): Promise<Entry[]> {
  const { show, order, after, through, limit, asOf, span = ALL_TIME } = request;
  const [beyond, direction, start, short, end, within] =
    order === 'oldest'
      ? ['>', 'ASC', span.from, '<', span.until, '<=']
      : ['<', 'DESC', span.until, '>=', span.from, '>='];
  const rows = await select<StoredEntry>(
    db,
    `SELECT ${entrySql()} FROM "Entry" t
     WHERE t."strategyId" = ? AND t."stage" = ? AND (t."closedAt", t."tradeId") ${beyond} (?, ?)
       AND ${through ? `(t."closedAt", t."tradeId") ${within} (?, ?)` : `t."closedAt" ${short} ?`}
       AND ${show === 'removed' ? IS_REMOVED : asOf === undefined ? IS_CURRENT : wasCurrentAt(asOf)}
     ORDER BY t."closedAt" ${direction}, t."tradeId" ${direction} LIMIT ?`,
    record.strategyId,
    record.stage,
    BigInt(after?.closedAt ?? start),
    after?.tradeId ?? 0,
    ...(through ? [BigInt(through.closedAt), through.tradeId] : [BigInt(end)]),
    limit,
  );
  return rows.map(toEntry);
}

/** SQLite's queries hold up the thread, so each must be short. PostgreSQL's do not, and each costs a round trip. */
export function scanSize(): number {
  return database().dialect === 'sqlite' ? 200 : 2000;
}

/**
 * The key that is `count` entries further on, counting cancelled ones, or undefined if the span ends first.
 * Without such a limit, one query could pass over every entry of an undone import to fill its page.
 */
async function keyAhead(
  db: Queries,
  record: RecordId,
  span: Span,
  after: Key | undefined,
  count: number,
): Promise<Key | undefined> {
  const [row] = await select<{ closedAt: bigint; tradeId: number }>(
    db,
    `SELECT "closedAt", "tradeId" FROM "Entry"
     WHERE "strategyId" = ? AND "stage" = ? AND ("closedAt", "tradeId") > (?, ?) AND "closedAt" < ?
     ORDER BY "closedAt", "tradeId" LIMIT 1 OFFSET ?`,
    record.strategyId,
    record.stage,
    BigInt(after?.closedAt ?? span.from),
    after?.tradeId ?? 0,
    BigInt(span.until),
    count - 1,
  );
  return row && { closedAt: Number(row.closedAt), tradeId: row.tradeId };
}

/** A record's current trades in close order, a page at a time. Other requests get their turn between pages. */
export async function* scanEntries(db: Queries, record: RecordId, filter: EntryFilter): AsyncGenerator<Entry[]> {
  const limit = scanSize();
  let after: Key | undefined;
  do {
    await giveWay();
    const through =
      database().dialect === 'sqlite' ? await keyAhead(db, record, filter.span ?? ALL_TIME, after, limit) : undefined;
    const page = await pageOfEntries(db, record, {
      ...filter,
      show: 'current',
      order: 'oldest',
      after,
      through,
      limit,
    });
    after = page.length === limit ? page.at(-1) : through;
    await giveWay();
    if (page.length > 0) yield page;
  } while (after);
}
