import type { Queries, Write } from '../../db/database';
import { lastBookId, saveBooks } from '../../db/fills/books';
import { fillCounts, insertFillImport } from '../../db/fills/fill-imports';
import { rewritePages } from '../../db/fills/pages';
import type { FillPlan } from './fill-plan';
import { countIn } from './fill-report';

/** Whether fills have been written, since the desk's `version`, for one of the plan's strategies or accounts. */
export async function areFillsStale(
  db: Queries,
  { books }: FillPlan,
  version: number,
  lastStoredId: number,
): Promise<boolean> {
  const since = await db.fillBook.findMany({
    where: { savedIn: { gt: version } },
    select: { strategyId: true, account: true },
  });
  const strategyIds = new Set(books.map(({ book }) => book.strategyId).filter((id) => id <= lastStoredId));
  const accounts = new Set(books.map(({ book }) => book.account));
  return since.some(
    ({ strategyId, account }) => strategyIds.has(strategyId) || (account !== null && accounts.has(account)),
  );
}

/** The standing import that holds just these fills, if there is one. */
export async function importOfSameFills(db: Queries, plan: FillPlan): Promise<number | undefined> {
  const [first = [], ...rest] = plan.books.map(({ heldBy }) => heldBy).filter((ids) => ids !== undefined);
  const common = first.filter((id) => rest.every((ids) => ids.includes(id)));
  if (common.length === 0) return undefined;
  const counts = await fillCounts(db);
  return common.find((id) => counts.get(id) === countIn(plan, 'fills'));
}

interface Saving {
  importId: number;
  standIns: string[];
  /** The id under which a planned strategy was stored. */
  strategyIdOf: (planned: number) => number;
}

export async function saveFills(
  write: Write,
  plan: FillPlan,
  { importId, standIns, strategyIdOf }: Saving,
): Promise<void> {
  const { db } = write;
  let lastId = await lastBookId(db);
  const changed = new Map(
    plan.books.filter(({ from }) => from !== undefined).map((each) => [each.book.id ?? ++lastId, each]),
  );
  await saveBooks(
    write,
    [...changed].map(([id, { book }]) => ({ ...book, id, strategyId: strategyIdOf(book.strategyId) })),
  );
  await rewritePages(db, changed, importId);
  const books = [...changed].map(([id, { from }]): [number, number] => [id, from as number]);
  await insertFillImport(db, { id: importId, fills: countIn(plan, 'fills'), books, standIns });
}
