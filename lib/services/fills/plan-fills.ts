import type { ImportOptions } from '../../contracts/imports';
import type { Queries } from '../../db/database';
import { lastFillOfAccount, type Book } from '../../db/fills/books';
import { NO_FILLS, readStretch, type Stretch } from '../../db/fills/pages';
import { lookUpIn } from '../../domain/fills/by-name';
import { inTimeOrder } from '../../domain/fills/file-order';
import type { Silence } from '../../domain/fills/gap';
import { orderShownBy, tryOrder, type Trial } from '../../domain/fills/row-order';
import type { RowOrder } from '../../domain/import';
import { lacksTimeOfDay } from '../../domain/matching/near-trade';
import type { Actor } from '../../domain/permissions';
import { DAY_MS } from '../../domain/time/calendar';
import type { FileRecord } from '../import/file-records';
import type { FileContents } from '../import/read-import';
import type { FillPlan } from './fill-plan';
import { findBooks, lapsedBooks } from './find-books';
import { aboutOpenElsewhere } from './open-elsewhere';
import { heldBeforeIn, planBook, type BookAnswers } from './plan-book';
import { isMispriced, pointValueIn, Pricing } from './pricing';
import type { FileBook, ReadFills } from './read-fills';

/** Enough to find the same fills, had they been read in another time zone. */
const LOOK_BACK_MS = 2 * DAY_MS;

function startOf({ fills }: FileBook): number {
  return fills.reduce((start, { at }) => Math.min(start, at), Infinity);
}

/** Matches a file's fills with those on record, and gives its records their round trips as rows. It only reads. */
export async function planFills(
  db: Queries,
  actor: Actor,
  options: ImportOptions,
  { books, rowOrder, isNet, ...contents }: ReadFills,
): Promise<FileContents> {
  const { destinations, splitter } = contents;
  const pricing = await Pricing.of(db, actor, options);
  const fills: FillPlan = { books: [], pricing, isNet, lacksOrder: false, openElsewhere: [] };
  const { lookAlikes, heldBefore, expiredAt } = options;
  const answers: BookAnswers = { lookAlikes, heldBefore: lookUpIn(heldBefore), expiredAt: lookUpIn(expiredAt) };
  const started: { book: Book; record: FileRecord }[] = [];

  const start = books.reduce((first, book) => Math.min(first, startOf(book)), Infinity);
  const lastFills = new Map<string, number>();

  /** The fills on record that the file's may change. Undefined if those need a point value that nobody has given. */
  async function pricedStretch(book: Book, given?: FileBook): Promise<Stretch | undefined> {
    const read = async (from: number): Promise<Stretch> =>
      book.id === undefined ? NO_FILLS : readStretch(db, book.id, from);
    const stretch = await read((given ? startOf(given) : (book.lastFillAt ?? 0)) - LOOK_BACK_MS);
    if (!given) return stretch;
    if (!isNet || options.feeRate) pricing.charge(given.contract, given.fills);
    if (!pricing.complete(given.contract, given.fills, stretch.fills)) return undefined;
    const pointValue = pointValueIn(given.fills);
    return stretch.fills.some((fill) => isMispriced(fill, pointValue)) ? read(0) : stretch;
  }

  async function silenceBefore(book: Book): Promise<Silence> {
    if (book.id === undefined) return { from: start, until: start };
    const key = JSON.stringify([book.strategyId, book.stage, book.account]);
    if (!lastFills.has(key)) lastFills.set(key, await lastFillOfAccount(db, book));
    return { from: Math.max(lastFills.get(key) ?? 0, book.lastFillAt ?? 0), until: start };
  }

  async function orderShown(found: readonly [FileBook, Book][]): Promise<RowOrder | undefined> {
    const trials: Record<RowOrder, Trial>[] = [];
    for (const [given, book] of found) {
      const stretch = given.fills.length > 1 && (await pricedStretch(book, given));
      if (!stretch) continue;
      const trial = (first: RowOrder): Trial => tryOrder(stretch, given.fills, first, heldBeforeIn(book, answers));
      trials.push({ oldest: trial('oldest'), newest: trial('newest') });
    }
    return orderShownBy(trials);
  }

  async function plan(record: FileRecord, book: Book, given?: FileBook): Promise<void> {
    const stretch = await pricedStretch(book, given);
    if (!stretch) return;
    const ordered = inTimeOrder(given?.fills ?? [], order ?? 'oldest');
    const { plan, rows, withdrawn } = planBook(book, stretch, ordered, answers, await silenceBefore(book));
    // Fills are most of an import's memory, and their pages are now written out.
    if (given) given.fills = [];
    fills.books.push({ ...plan, strategy: record.strategy });
    if (book.id === undefined) started.push({ book, record });
    for (const id of withdrawn) record.withdrawn?.push(id);
    const labels = {
      account: book.account,
      symbol: given?.contract.symbol ?? book.symbol,
      magic: undefined,
      comment: undefined,
    };
    for (const row of rows) {
      record.rows.push(row);
      splitter.count(labels, record.strategy, row.facts.pnl);
    }
  }

  const byRecord = new Map(contents.records.map((record) => [record, [] as FileBook[]]));
  for (const book of books) byRecord.get(book.record)?.push(book);
  const foundIn = new Map<FileRecord, Map<FileBook, Book>>();
  for (const [record, own] of byRecord)
    foundIn.set(record, await findBooks(db, record, own, !destinations.isPlanned(record.strategy)));
  const order = rowOrder ?? (await orderShown([...foundIn.values()].flatMap((found) => [...found])));
  fills.lacksOrder = order === undefined;
  for (const [record, found] of foundIn) {
    const lapsed = destinations.isPlanned(record.strategy) ? [] : await lapsedBooks(db, record, found);
    record.withdrawn = [];
    for (const [given, book] of found) await plan(record, book, given);
    for (const book of lapsed) await plan(record, book);
    const rows = record.rows.sort((x, y) => x.facts.closedAt - y.facts.closedAt);
    rows.forEach((row, at) => (row.isDateOnly = lacksTimeOfDay(row.facts, rows[at - 1]?.facts, rows[at + 1]?.facts)));
  }
  if (!options.allowCopies) fills.openElsewhere = await aboutOpenElsewhere(db, actor, destinations.stored, started);
  return { ...contents, fills };
}
