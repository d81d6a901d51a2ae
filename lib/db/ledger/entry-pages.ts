import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Entry } from '../../domain/ledger/trade';
import type { Queries } from '../database';
import { IS_CURRENT, type RecordId } from './entries';
import { entrySql, toEntry, type StoredEntry } from './entry-rows';
import { select } from '../sql';

const IS_REMOVED = `EXISTS (SELECT 1 FROM "Reversal" r JOIN "Change" c ON c."id" = r."changeId"
  WHERE r."entryId" = t."id" AND (c."kind" = 'move' OR r."replacementId" IS NULL))`;

function wasCurrentAt(changeId: number): string {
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

interface PageRequest extends EntryFilter {
  show: 'current' | 'removed';
  order: 'newest' | 'oldest';
  after?: Pick<Entry, 'closedAt' | 'tradeId'>;
  limit: number;
}

/** Pages by key, not offset, so that the last page costs the same as the first. */
export async function pageOfEntries(db: Queries, record: RecordId, request: PageRequest): Promise<Entry[]> {
  const { show, order, after, limit, asOf, span = ALL_TIME } = request;
  const [beyond, direction, start, short, end] =
    order === 'oldest' ? ['>', 'ASC', span.from, '<', span.until] : ['<', 'DESC', span.until, '>=', span.from];
  const rows = await select<StoredEntry>(
    db,
    `SELECT ${entrySql()} FROM "Entry" t
     WHERE t."strategyId" = ? AND t."stage" = ? AND (t."closedAt", t."tradeId") ${beyond} (?, ?) AND t."closedAt" ${short} ?
       AND ${show === 'removed' ? IS_REMOVED : asOf === undefined ? IS_CURRENT : wasCurrentAt(asOf)}
     ORDER BY t."closedAt" ${direction}, t."tradeId" ${direction} LIMIT ?`,
    record.strategyId,
    record.stage,
    BigInt(after?.closedAt ?? start),
    after?.tradeId ?? 0,
    BigInt(end),
    limit,
  );
  return rows.map(toEntry);
}

const SCAN_PAGE = 2000;

/** A record's current trades in close order, a page at a time. */
export async function* scanEntries(db: Queries, record: RecordId, filter: EntryFilter): AsyncGenerator<Entry[]> {
  let page: Entry[] = [];
  do {
    page = await pageOfEntries(db, record, {
      ...filter,
      show: 'current',
      order: 'oldest',
      after: page.at(-1),
      limit: SCAN_PAGE,
    });
    if (page.length > 0) yield page;
    // SQLite answers on this thread, so other requests get their turn between pages.
    if (page.length === SCAN_PAGE) await nextTurn();
  } while (page.length === SCAN_PAGE);
}
