import type { Entry } from '../../domain/ledger/trade';
import type { Queries } from '../database';
import { rowsOf, selectForEach, selectMatching } from '../sql';
import { IS_CURRENT, type RecordId } from './entries';
import type { Span } from './entry-pages';
import { entrySql, toEntry, type StoredEntry } from './entry-rows';

/** A moment in one record. */
type Point = RecordId & { closedAt: number };

function idsSql(range: string, direction: 'ASC' | 'DESC', count: number): string {
  return `(SELECT string_agg(CAST(near."id" AS TEXT), ',') FROM (
    SELECT e."id" FROM "Entry" e WHERE e."strategyId" = k."strategyId" AND e."stage" = k."stage" AND ${range}
    ORDER BY e."closedAt" ${direction}, e."tradeId" ${direction} LIMIT ${count}) near)`;
}

/**
 * The current trades among the `count` entries on each side of each point, within the span. Cancelled entries use up
 * the count too, so the work does not depend on the size of the ledger.
 */
export async function entriesAround(
  db: Queries,
  points: readonly Point[],
  span: Span,
  count: number,
): Promise<Entry[]> {
  const found = await selectForEach<Record<'earlier' | 'later', string | null>>(
    db,
    rowsOf('Entry', ['strategyId', 'stage', 'closedAt'], points),
    `${idsSql('e."closedAt" >= ? AND e."closedAt" < k."closedAt"', 'DESC', count)} AS "earlier",
     ${idsSql('e."closedAt" >= k."closedAt" AND e."closedAt" < ?', 'ASC', count)} AS "later"`,
    BigInt(span.from),
    BigInt(span.until),
  );
  const ids = new Set(
    found.flatMap(({ earlier, later }) => [earlier, later].flatMap((list) => list?.split(',') ?? [])),
  );
  const keys = { table: 'Entry', columns: ['id'], values: [...ids].map((id) => [Number(id)]) };
  return (await selectMatching<StoredEntry>(db, keys, entrySql(), IS_CURRENT)).map(toEntry);
}
