import { MINUTE_MS } from '../time/calendar';
import type { Entry, TradeFacts } from '../ledger/trade';
import { bisect } from '../../stats/search';

/** Entries in order of one kind of close time. A sorted list takes a fraction of the memory of a map. */
export class Timeline {
  #entries: Entry[] = [];
  /** Where to resume from a minute, so that a day's worth of undated rows is not searched from its start each time. */
  readonly #firstUnmatched = new Map<number, number>();

  constructor(
    private readonly timeOf: (trade: TradeFacts) => number | null,
    /** Trades to pass over. It only grows. */
    private readonly matched: ReadonlySet<number>,
  ) {}

  add(entries: readonly Entry[]): void {
    const timed = entries.filter((entry) => this.timeOf(entry) !== null).concat(this.#entries);
    this.#entries = timed.sort((x, y) => this.#minuteOf(x) - this.#minuteOf(y));
    this.#firstUnmatched.clear();
  }

  /** The first unmatched entry that fits, from the minute of one time to the minute of another. */
  find(from: number, to: number, fits: (entry: Entry) => boolean): Entry | undefined {
    const [first, last] = [Math.floor(from / MINUTE_MS), Math.floor(to / MINUTE_MS)];
    const inSpan = (index: number): Entry | undefined =>
      this.#minuteOf(this.#entries[index]) <= last ? this.#entries[index] : undefined;
    let index =
      this.#firstUnmatched.get(first) ??
      bisect((at) => this.#minuteOf(this.#entries[at]) >= first, -1, this.#entries.length);
    while (this.matched.has(inSpan(index)?.tradeId ?? 0)) this.#firstUnmatched.set(first, ++index);
    for (let entry = inSpan(index); entry; entry = inSpan(++index)) {
      if (fits(entry) && !this.matched.has(entry.tradeId)) return entry;
    }
    return undefined;
  }

  #minuteOf(trade: TradeFacts | undefined): number {
    return trade ? Math.floor((this.timeOf(trade) as number) / MINUTE_MS) : Infinity;
  }
}
