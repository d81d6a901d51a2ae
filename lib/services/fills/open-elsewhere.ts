import type { Queries } from '../../db/database';
import type { StrategyRow } from '../../db/desk/strategies';
import { openBooks, type Book } from '../../db/fills/books';
import { can, type Actor } from '../../domain/permissions';
import type { Question } from '../../domain/questions';
import { quote } from '../../importers/problems';
import type { FileRecord } from '../import/file-records';

function keyOf({ stage, account, contract, hedgeSide }: Book): string {
  return JSON.stringify([stage, account, contract, hedgeSide]);
}

/** Asks before a file starts a book afresh, where another strategy has that very position open. */
export async function aboutOpenElsewhere(
  db: Queries,
  actor: Actor,
  strategies: readonly StrategyRow[],
  newBooks: readonly { book: Book; record: FileRecord }[],
): Promise<Question[]> {
  // With no account, a strategy that was chosen on purpose is all that says whose position it is.
  const started = newBooks.filter(
    ({ book, record }) => book.stage !== 'backtest' && (book.account !== null || record.isNamedAfterFile),
  );
  if (started.length === 0) return [];
  const writable = new Map(strategies.filter((each) => can(actor, 'writeTrades', each)).map((each) => [each.id, each]));
  const open = new Map(
    (await openBooks(db, [...writable.keys()])).map((book) => [keyOf(book), writable.get(book.strategyId)]),
  );
  const questions = new Map<FileRecord, Question>();
  for (const { book, record } of started) {
    const holder = open.get(keyOf(book));
    if (!holder || questions.has(record) || holder.currency !== record.strategy.currency) continue;
    const where = book.account === null ? '' : ` in account ${quote(book.account)}`;
    questions.set(record, {
      option: 'redirect',
      text: `${quote(holder.name)} has a position open in ${book.symbol}${where}, and the file has fills in it for ${quote(record.strategy.name)}. Fills close a position only in the same strategy.`,
      choices: [
        {
          label: `Import into ${quote(holder.name)}`,
          answer: { redirect: { [record.name]: holder.name } },
          likely: true,
        },
        { label: 'They are separate positions', answer: { allowCopies: true } },
      ],
    });
  }
  return [...questions.values()];
}
