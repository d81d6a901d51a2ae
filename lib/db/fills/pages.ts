import { THIS_IMPORT, type KeptFill } from '../../domain/fills/kept-fill';
import type { Trip } from '../../domain/fills/matcher';
import type { Queries } from '../database';
import { bulkDelete, insertRows, rowsOf, runBulks, select } from '../sql';
import { decodePage, decodeTrip, encodeTrip, type PageText } from './page-text';

/** Some consecutive pages of a book. */
export interface Stretch {
  /** What was under way before them. */
  carried: Trip | null;
  fills: KeptFill[];
  /** The time of each page's first fill, which is its key. */
  pageKeys: number[];
}

export interface Page extends PageText {
  firstAt: number;
  carried: Trip | null;
}

/** Pages to put in place of a stretch's. */
export interface Rewrite {
  replaced: readonly number[];
  pages: Page[];
}

export const NO_FILLS: Stretch = { carried: null, fills: [], pageKeys: [] };

const PAGES_A_STATEMENT = 100;

const STRETCH = `SELECT "firstAt", "carried", "holders", "fills" FROM "FillPage"
  WHERE "bookId" = ? AND "firstAt" <= ?
    AND "firstAt" >= COALESCE((SELECT MAX("firstAt") FROM "FillPage" WHERE "bookId" = ? AND "firstAt" < ?), 0)
  ORDER BY "firstAt"`;

/** Starts with the last page that begins before `from`, so that it has every fill from then on. */
export async function readStretch(
  db: Queries,
  bookId: number,
  from: number,
  until: number = Number.MAX_SAFE_INTEGER,
): Promise<Stretch> {
  type Row = { firstAt: bigint; carried: string | null; holders: string; fills: string };
  const rows = await select<Row>(db, STRETCH, bookId, BigInt(until), bookId, BigInt(from));
  const sets = new Map<string, number[]>();
  const shared = (set: number[]): number[] => sets.get(String(set)) ?? (sets.set(String(set), set) && set);
  return {
    carried: decodeTrip(rows[0]?.carried ?? null),
    fills: rows.flatMap(({ holders, fills }) =>
      decodePage({ holders: (JSON.parse(holders) as number[][]).map(shared), fills }),
    ),
    pageKeys: rows.map(({ firstAt }) => Number(firstAt)),
  };
}

/** `importId` is what `THIS_IMPORT` has turned out to be. */
export async function rewritePages(
  db: Queries,
  rewrites: ReadonlyMap<number, Rewrite>,
  importId: number,
): Promise<void> {
  const keys = [...rewrites].flatMap(([bookId, { replaced }]) => replaced.map((firstAt) => ({ bookId, firstAt })));
  await runBulks(db, [bulkDelete(rowsOf('FillPage', ['bookId', 'firstAt'], keys))]);
  const rows = [...rewrites].flatMap(([bookId, { pages }]) =>
    pages.map(({ firstAt, carried, holders, fills }) => ({
      bookId,
      firstAt,
      carried: encodeTrip(carried),
      holders: JSON.stringify(holders.map((set) => set.map((id) => (id === THIS_IMPORT ? importId : id)))),
      fills,
    })),
  );
  const columns = ['bookId', 'firstAt', 'carried', 'holders', 'fills'] as const;
  for (let start = 0; start < rows.length; start += PAGES_A_STATEMENT)
    await insertRows(db, rowsOf('FillPage', columns, rows.slice(start, start + PAGES_A_STATEMENT)));
}
