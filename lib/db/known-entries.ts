import type { Entry } from '../domain/trade';
import type { Queries } from './database';
import type { RecordId } from './entries';
import { quoted, select, selectMatching } from './sql';

const COLUMNS = [
  'id',
  'tradeId',
  'strategyId',
  'stage',
  'closedAt',
  'openedAt',
  'assumedOffset',
  'pnl',
  'outcome',
  'symbol',
  'side',
  'externalId',
] as const;

/** Enough of a version of a trade, current or not, to recognise it in a file. */
export type KnownEntry = Pick<Entry, (typeof COLUMNS)[number]>;
type Stored = Omit<KnownEntry, 'closedAt' | 'openedAt'> & { closedAt: bigint; openedAt: bigint | null };

/** What an undo took back is forgotten, so that it can be imported again. What a person took back is not. */
const NOT_UNDONE = `NOT EXISTS (
  SELECT 1 FROM "Reversal" r JOIN "Change" c ON c."id" = r."changeId"
  WHERE r."tradeId" = t."tradeId" AND c."kind" = 'undo' AND (r."entryId" = t."id" OR r."replacementId" IS NULL))`;

const PAGE = 20_000;

function toKnown(row: Stored): KnownEntry {
  return { ...row, closedAt: Number(row.closedAt), openedAt: row.openedAt === null ? null : Number(row.openedAt) };
}

/** A record's entries up to `lastId` that closed from `from` until before `until`. */
export async function* knownEntriesBetween(
  db: Queries,
  record: RecordId,
  from: number,
  until: number,
  lastId: number,
): AsyncGenerator<KnownEntry[]> {
  const sql = `SELECT ${quoted(COLUMNS, 't')} FROM "Entry" t
    WHERE t."strategyId" = ? AND t."stage" = ? AND (t."closedAt", t."tradeId", t."id") > (?, ?, ?) AND t."closedAt" < ?
      AND t."id" <= ? AND ${NOT_UNDONE}
    ORDER BY t."closedAt", t."tradeId", t."id" LIMIT ${PAGE}`;
  let page: KnownEntry[] = [];
  do {
    const { closedAt, tradeId, id } = page.at(-1) ?? { closedAt: from, tradeId: 0, id: 0 };
    page = (
      await select<Stored>(
        db,
        sql,
        record.strategyId,
        record.stage,
        BigInt(closedAt),
        tradeId,
        id,
        BigInt(until),
        lastId,
      )
    ).map(toKnown);
    yield page;
  } while (page.length === PAGE);
}

export async function knownEntriesByExternalId(
  db: Queries,
  ids: readonly (RecordId & { externalId: string | null })[],
): Promise<KnownEntry[]> {
  const values = ids.map(({ strategyId, stage, externalId }) => [strategyId, stage, externalId]);
  const keys = { table: 'Entry', columns: ['strategyId', 'stage', 'externalId'], values };
  return (await selectMatching<Stored>(db, keys, quoted(COLUMNS, 't'), NOT_UNDONE)).map(toKnown);
}
