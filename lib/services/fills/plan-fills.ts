import type { ImportOptions } from '../../contracts/imports';
import type { Queries } from '../../db/database';
import type { Book } from '../../db/fills/books';
import { NO_FILLS, readStretch } from '../../db/fills/pages';
import { lacksTimeOfDay } from '../../domain/matching/near-trade';
import type { Actor } from '../../domain/permissions';
import { DAY_MS } from '../../domain/time/calendar';
import type { FileContents, FileRecord } from '../import/read-import';
import type { FillPlan } from './fill-plan';
import { findBooks, lapsedBooks } from './find-books';
import { aboutOpenElsewhere } from './open-elsewhere';
import { planBook, type BookAnswers } from './plan-book';
import { lookUpIn, Pricing } from './pricing';
import type { FileBook, ReadFills } from './read-fills';

/** Enough to find the same fills, had they been read in another time zone. */
const LOOK_BACK_MS = 2 * DAY_MS;

/** Matches a file's fills with those on record, and gives its records their round trips as rows. It only reads. */
export async function planFills(
  db: Queries,
  actor: Actor,
  options: ImportOptions,
  { books, ...contents }: ReadFills,
): Promise<FileContents> {
  const { destinations, splitter } = contents;
  const fills: FillPlan = { books: [], pricing: await Pricing.of(db, actor, options), openElsewhere: [] };
  const { lookAlikes, heldBefore, expiredAt } = options;
  const answers: BookAnswers = { lookAlikes, heldBefore: lookUpIn(heldBefore), expiredAt: lookUpIn(expiredAt) };
  const started: { book: Book; record: FileRecord }[] = [];

  async function plan(record: FileRecord, book: Book, given?: FileBook): Promise<void> {
    const from = (given?.fills[0]?.at ?? book.lastFillAt ?? 0) - LOOK_BACK_MS;
    const stretch = book.id === undefined ? NO_FILLS : await readStretch(db, book.id, from);
    if (given && !fills.pricing.complete(given.contract, given.fills, stretch.fills.at(-1)?.multiplier)) return;
    const { plan, rows, withdrawn } = planBook(book, stretch, given?.fills ?? [], answers);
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
  for (const [record, own] of byRecord) {
    const isStored = !destinations.isPlanned(record.strategy);
    const found = await findBooks(db, record, own, isStored);
    const lapsed = isStored ? await lapsedBooks(db, record, found) : [];
    record.withdrawn = [];
    for (const [given, book] of found) await plan(record, book, given);
    for (const book of lapsed) await plan(record, book);
    const rows = record.rows.sort((x, y) => x.facts.closedAt - y.facts.closedAt);
    rows.forEach((row, at) => (row.isDateOnly = lacksTimeOfDay(row.facts, rows[at - 1]?.facts, rows[at + 1]?.facts)));
  }
  if (!options.allowCopies) fills.openElsewhere = await aboutOpenElsewhere(db, actor, destinations.stored, started);
  return { ...contents, fills };
}
