import { splitTags } from '../../../domain/ledger/tags';
import { Line } from '../../../domain/line';
import { filterInTurns, giveWay } from '../../../domain/turns';
import { database, perDatabase } from '../../database';
import { select } from '../../sql';

const ENTRIES_A_QUERY = { sqlite: 2000, postgresql: 200_000 };

/** The values stored in one column of the ledger, by the words that find them. An index can be asked only for a whole value. */
class Labels {
  readonly #values = new Map<string, Set<string>>();
  /** The ledger only grows, so entries up to this one need never be read again. */
  #readThrough = 0;
  readonly #reads = new Line();

  constructor(
    private readonly column: 'symbol' | 'tags',
    private readonly wordsOf: (value: string) => string[],
  ) {}

  async find(word: string, lastEntryId: number): Promise<string[]> {
    await this.#catchUp(lastEntryId);
    return [...(this.#values.get(word.toLowerCase()) ?? [])];
  }

  /** The values that have this text in one of their words. */
  async mentioning(text: string, lastEntryId: number): Promise<string[]> {
    await this.#catchUp(lastEntryId);
    const wanted = text.toLowerCase();
    const words = await filterInTurns([...this.#values.keys()], (word) => word.includes(wanted));
    return words.flatMap((word) => [...(this.#values.get(word) ?? [])]);
  }

  #catchUp(lastEntryId: number): Promise<void> {
    return this.#reads.run(() => this.#read(lastEntryId));
  }

  async #read(lastEntryId: number): Promise<void> {
    const { read, dialect } = database();
    const sql = `SELECT DISTINCT "${this.column}" AS "value" FROM "Entry" ${dialect === 'sqlite' ? 'NOT INDEXED' : ''}
      WHERE "id" > ? AND "id" <= ? AND "${this.column}" IS NOT NULL`;
    while (this.#readThrough < lastEntryId) {
      const through = Math.min(this.#readThrough + ENTRIES_A_QUERY[dialect], lastEntryId);
      for (const { value } of await select<{ value: string }>(read, sql, this.#readThrough, through))
        for (const word of this.wordsOf(value))
          this.#values.set(word, (this.#values.get(word) ?? new Set()).add(value));
      this.#readThrough = through;
      await giveWay();
    }
  }
}

/** Finds each way in which a symbol has been spelt. */
export const storedSymbols = perDatabase('symbols', () => new Labels('symbol', (symbol) => [symbol.toLowerCase()]));

/** Finds each list of tags, of those that came with a trade, that holds a tag. */
export const storedTagLists = perDatabase('tag-lists', () => new Labels('tags', splitTags));
