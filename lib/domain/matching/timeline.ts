import { bisect } from '../../stats/search';
import type { Entry, TradeFacts } from '../ledger/trade';
import { DAY_MS, MINUTE_MS } from '../time/calendar';
import { Crowd, FEW, type Search } from './crowd';
import type { Sieve } from './sieves';

const DAY_MINUTES = DAY_MS / MINUTE_MS;

/**
 * Entries in order of the minute in which they closed. A sorted list takes a fraction of the memory of a map, so only
 * the days on which a search meets many entries get more than that.
 */
export class Timeline {
  readonly #entries: readonly Entry[];
  readonly #crowdsByDay = new Map<number, Crowd>();
  #latestStart = 0;

  constructor(
    entries: readonly Entry[],
    /** The close time to order by. An entry for which it is null is left out. */
    private readonly timeOf: (trade: TradeFacts) => number | null,
    /** The ids of trades to pass over. Ids may be added between searches, but never removed. */
    private readonly matched: ReadonlySet<number>,
  ) {
    const isTimed = (entry: Entry): boolean => timeOf(entry) !== null;
    const byMinute = (x: Entry, y: Entry): number => this.#minuteOf(x) - this.#minuteOf(y);
    // The given list can usually serve as it is, which saves a copy.
    const isReady = entries.every((entry, at) => isTimed(entry) && byMinute(entries[at - 1] ?? entry, entry) <= 0);
    this.#entries = isReady ? entries : entries.filter(isTimed).toSorted(byMinute);
  }

  /** The first unmatched entry that fits, from the minute of `from` to the minute of `to`, both included. */
  find(from: number, to: number, fits: Search['fits'], sieves: Search['sieves']): Entry | undefined {
    const [first, last] = [Math.floor(from / MINUTE_MS), Math.floor(to / MINUTE_MS)];
    const start = (this.#latestStart = this.#startOf(first));
    for (let position = start; position < start + FEW; position++) {
      const entry = this.#entries[position];
      if (!entry || this.#minuteOf(entry) > last) return undefined;
      if (!this.matched.has(entry.tradeId) && fits(entry)) return entry;
    }

    let made: readonly Sieve[] | undefined;
    const search: Search = { fits, sieves: () => (made ??= sieves()) };
    const end = this.#startOf(last + 1);
    for (let day = Math.floor(first / DAY_MINUTES); day * DAY_MINUTES <= last; day++) {
      const position = this.#crowdOn(day).firstFit(search, start + FEW, end);
      if (position < end) return this.#entries[position];
    }
    return undefined;
  }

  #crowdOn(day: number): Crowd {
    let crowd = this.#crowdsByDay.get(day);
    if (!crowd) {
      const [start, end] = [this.#startOf(day * DAY_MINUTES), this.#startOf((day + 1) * DAY_MINUTES)];
      const positions = Array.from({ length: end - start }, (_, index) => start + index);
      this.#crowdsByDay.set(day, (crowd = new Crowd(this.#entries, this.matched, positions)));
    }
    return crowd;
  }

  /** The position of the first entry in or after a minute. */
  #startOf(minute: number): number {
    const { length } = this.#entries;
    const isReached = (at: number): boolean =>
      at >= length || (at >= 0 && this.#minuteOf(this.#entries[at] as Entry) >= minute);
    // Most files are in time order, so a search usually starts close to where the one before it did.
    const [before, after] = [this.#latestStart - FEW, this.#latestStart + FEW];
    return isReached(after) && !isReached(before) ? bisect(isReached, before, after) : bisect(isReached, -1, length);
  }

  #minuteOf(trade: TradeFacts): number {
    return Math.floor((this.timeOf(trade) as number) / MINUTE_MS);
  }
}
