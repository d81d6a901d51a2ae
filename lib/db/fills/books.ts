import type { Trip } from '../../domain/fills/matcher';
import type { BookLabels } from '../../domain/fills/round-trip';
import type { Side, Stage } from '../../domain/ledger/trade';
import type { Queries, Write } from '../database';
import { bulkInsert, rowsOf, runBulks, selectMatching } from '../sql';
import { decodeTrip, encodeTrip } from './page-text';

/** One account's fills in one contract, within one record. */
export interface Book extends BookLabels {
  /** Undefined until it is stored. */
  id: number | undefined;
  contract: string;
  hedgeSide: Side | null;
  expiry: number | null;
  open: Trip | null;
  lastFillAt: number | null;
}

const COLUMNS = [
  'id',
  'strategyId',
  'stage',
  'prefix',
  'account',
  'hedgeSide',
  'contract',
  'symbol',
  'expiry',
  'open',
  'lastFillAt',
  'savedIn',
] as const;

type BookRow = Awaited<ReturnType<Queries['fillBook']['findFirstOrThrow']>>;

function toBook(row: BookRow): Book {
  return {
    ...row,
    stage: row.stage as Stage,
    hedgeSide: row.hedgeSide as Side | null,
    open: decodeTrip(row.open),
    lastFillAt: row.lastFillAt === null ? null : Number(row.lastFillAt),
  };
}

async function booksMatching(
  db: Queries,
  columns: string[],
  values: (string | number)[][],
  condition?: string,
): Promise<Book[]> {
  return (await selectMatching<BookRow>(db, { table: 'FillBook', columns, values }, 't.*', condition)).map(toBook);
}

export function booksById(db: Queries, ids: readonly number[]): Promise<Book[]> {
  return booksMatching(
    db,
    ['id'],
    ids.map((id) => [id]),
  );
}

export function booksOfStrategy(db: Queries, strategyId: number): Promise<Book[]> {
  return booksMatching(db, ['strategyId'], [[strategyId]]);
}

export function booksInContracts(db: Queries, strategyId: number, contracts: readonly string[]): Promise<Book[]> {
  return booksMatching(
    db,
    ['strategyId', 'contract'],
    contracts.map((contract) => [strategyId, contract]),
  );
}

export function openBooks(db: Queries, strategyIds: readonly number[]): Promise<Book[]> {
  return booksMatching(
    db,
    ['strategyId'],
    strategyIds.map((id) => [id]),
    't."open" IS NOT NULL',
  );
}

/** The records that have an account's fills. */
export async function recordsOfAccount(db: Queries, account: string): Promise<{ strategyId: number; stage: string }[]> {
  const where = { account, lastFillAt: { not: null } };
  return db.fillBook.findMany({ where, select: { strategyId: true, stage: true } });
}

export async function lastFillOfAccount(db: Queries, { strategyId, stage, account }: Book): Promise<number> {
  const { _max } = await db.fillBook.aggregate({ where: { strategyId, stage, account }, _max: { lastFillAt: true } });
  return Number(_max.lastFillAt ?? 0);
}

export async function lastBookId(db: Queries): Promise<number> {
  return (await db.fillBook.aggregate({ _max: { id: true } }))._max.id ?? 0;
}

export function saveBooks({ db, desk }: Write, books: readonly Book[]): Promise<void> {
  const rows = books.map((book) => ({ ...book, open: encodeTrip(book.open), savedIn: desk.version }));
  return runBulks(db, [bulkInsert(rowsOf('FillBook', COLUMNS, rows), ['id'])]);
}
