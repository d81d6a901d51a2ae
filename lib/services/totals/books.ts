import { perDatabase } from '../../db/database';
import { tenuresOf } from '../../domain/ledger/tenures';
import type { Stage } from '../../domain/ledger/trade';
import { Line } from '../../domain/line';
import type { Rates } from '../../domain/money/rates';
import { todayIn, type Day } from '../../domain/time/calendar';
import { daysOf } from '../../domain/time/period';
import { giveWay } from '../../domain/turns';
import { currentRates } from '../rates/current-rates';
import { currentState, type DeskState } from '../standings/desk-state';
import type { StrategyRecords } from '../standings/strategy-records';
import { Book, type Share } from './book';

interface Counted {
  records: StrategyRecords;
  shares: [Book, Share][];
}

/** The desk's book and each trader's at one stage. Catching up costs only the strategies that have changed. */
class Books {
  readonly desk = new Book();
  /** By owner. */
  readonly traders = new Map<string | null, Book>();
  readonly #counted = new Map<number, Counted>();

  constructor(private readonly stage: Stage) {}

  /** Each strategy is swapped in one step, so a catching up that fails or stops can be carried on by the next. */
  async catchUp({ strategies }: DeskState, stop?: AbortSignal): Promise<void> {
    for (const id of this.#counted.keys()) if (!strategies.has(id)) this.#takeOut(id);
    for (const [id, records] of strategies) {
      if (this.#counted.get(id)?.records === records || stop?.aborted) continue;
      const shares = await this.#sharesOf(records);
      this.#takeOut(id);
      for (const [book, share] of shares) book.add(share);
      this.#counted.set(id, { records, shares });
      await giveWay();
    }
  }

  #takeOut(id: number): void {
    for (const [book, share] of this.#counted.get(id)?.shares ?? []) book.remove(share);
    this.#counted.delete(id);
  }

  async #sharesOf(records: StrategyRecords): Promise<Counted['shares']> {
    const { strategy } = records;
    const days = await records.loadResults(this.stage);
    if (!days) return [];
    const shares: Counted['shares'] = [[this.desk, { strategy, days, span: daysOf({}) }]];
    for (const span of tenuresOf(strategy).filter((tenure) => days.hasTradeIn(tenure))) {
      const book = this.traders.get(span.ownerId) ?? new Book();
      this.traders.set(span.ownerId, book);
      shares.push([book, { strategy, days, span }]);
    }
    return shares;
  }
}

export interface OpenBooks extends Pick<Books, 'desk' | 'traders'> {
  state: DeskState;
  rates: Rates;
  today: Day;
}

const cache = perDatabase('books', () => new Map<Stage, { books: Books; readers: Line }>());

/** Reads the books as of now. Readers take turns, so that the books never change under one that has given way. */
export function withBooks<T>(stage: Stage, read: (open: OpenBooks) => T | Promise<T>, stop?: AbortSignal): Promise<T> {
  const shelf = cache().get(stage) ?? { books: new Books(stage), readers: new Line() };
  cache().set(stage, shelf);
  return shelf.readers.run(async () => {
    const state = await currentState();
    await shelf.books.catchUp(state, stop);
    const { desk, traders } = shelf.books;
    const today = todayIn(state.desk.timeZone);
    return read({ desk, traders, state, rates: await currentRates(state), today });
  });
}

/** Reads and adds up every live day ahead of time, so that neither the first total nor the first date range waits. */
export async function loadLiveDays(stop: AbortSignal): Promise<void> {
  const { strategies } = await withBooks('live', ({ state }) => state, stop);
  for (const records of strategies.values()) if (!stop.aborted) await records.loadDays('live');
}
