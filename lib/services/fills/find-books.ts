import { createHash } from 'node:crypto';
import type { Queries } from '../../db/database';
import { booksInContracts, openBooks, type Book } from '../../db/fills/books';
import { prefixOf } from '../../domain/fills/round-trip';
import { grouped } from '../../domain/groups';
import { DAY_MS } from '../../domain/time/calendar';
import type { FileRecord } from '../import/file-records';
import type { FileBook } from './read-fills';

/** Leaves room in an external id for the rest. */
const LONGEST_NAME = 150;

function newBook({ record, contract, account, hedgeSide }: FileBook): Book {
  const name = [account, contract.key, hedgeSide].filter(Boolean).join(':');
  return {
    id: undefined,
    strategyId: record.strategy.id,
    stage: record.stage,
    prefix: prefixOf(name.length > LONGEST_NAME ? createHash('sha256').update(name).digest('hex') : name),
    account,
    hedgeSide,
    contract: contract.key,
    symbol: contract.symbol,
    expiry: contract.expiry ?? null,
    open: null,
    lastFillAt: null,
  };
}

/** A merge can leave a record with two books of one name. The open one, or else the later, goes on. */
function likeliestFirst(x: Book, y: Book): number {
  return Number(y.open !== null) - Number(x.open !== null) || (y.lastFillAt ?? 0) - (x.lastFillAt ?? 0);
}

/** The stored or new book for each of those that a file has for one record. */
export async function findBooks(
  db: Queries,
  record: FileRecord,
  given: readonly FileBook[],
  isStored: boolean,
): Promise<Map<FileBook, Book>> {
  const contracts = [...new Set(given.map(({ contract }) => contract.key))];
  const stored = isStored ? await booksInContracts(db, record.strategy.id, contracts) : [];
  const kept = grouped(
    stored.filter(({ stage }) => stage === record.stage).sort(likeliestFirst),
    (book) => `${book.hedgeSide} ${book.contract}`,
  );
  const found = new Map<FileBook, Book>();
  for (const [key, rivals] of grouped(given, (book) => `${book.hedgeSide} ${book.contract.key}`)) {
    const candidates = kept.get(key) ?? [];
    const [only, another] = candidates.filter(({ lastFillAt }) => lastFillAt !== null);
    for (const book of rivals) {
      // One export may name the account that another leaves out.
      const isOnly = only && !another && rivals.length === 1 && (only.account === null || book.account === null);
      const own = isOnly
        ? { ...only, account: only.account ?? book.account }
        : candidates.find(({ account }) => account === book.account);
      found.set(book, own ?? newBook(book));
    }
  }
  return found;
}

/** Options in the file's accounts that it has no row for, although it goes past their expiry. */
export async function lapsedBooks(
  db: Queries,
  { strategy, stage }: FileRecord,
  found: ReadonlyMap<FileBook, Book>,
): Promise<Book[]> {
  const [ids, accounts] = [
    new Set([...found.values()].map(({ id }) => id)),
    new Set([...found.values()].map(({ account }) => account)),
  ];
  const latest = (last: number, { at }: { at: number }): number => Math.max(last, at);
  const lastDay = [...found.keys()].reduce((last, { fills }) => fills.reduce(latest, last), 0) / DAY_MS;
  return (await openBooks(db, [strategy.id])).filter(
    (book) =>
      book.stage === stage && accounts.has(book.account) && !ids.has(book.id) && (book.expiry ?? Infinity) <= lastDay,
  );
}
