import type { Queries } from '../../db/database';
import type { RecordId } from '../../db/entries';
import { knownEntriesBetween } from '../../db/known-entries';
import { DAY_MS, MINUTE_MS } from '../../domain/calendar';
import type { Entry, TradeFacts } from '../../domain/trade';
import { bisect } from '../../stats/search';
import { sameClock, sameInstant, writtenClock } from './same-trade';

type Likeness = (known: TradeFacts, row: TradeFacts) => boolean;

/** More than any two time zones differ. */
const ZONE_MARGIN_MS = 2 * DAY_MS;

/** Entries in order of one kind of close time. A sorted list takes a fraction of the memory of a map. */
class Timeline {
  #entries: Entry[] = [];
  /** Where to resume in a minute, so that a day's worth of undated rows is not searched from its start each time. */
  readonly #firstUnmatched = new Map<number, number>();

  constructor(
    private readonly timeOf: (trade: TradeFacts) => number | null,
    private readonly sameTime: Likeness,
  ) {}

  add(entries: readonly Entry[]): void {
    const timed = entries.filter((entry) => this.timeOf(entry) !== null).concat(this.#entries);
    this.#entries = timed.sort((x, y) => this.#minuteOf(x) - this.#minuteOf(y));
    this.#firstUnmatched.clear();
  }

  find(row: TradeFacts, alike: Likeness, matched: ReadonlySet<number>): Entry | undefined {
    if (this.timeOf(row) === null) return undefined;
    const minute = this.#minuteOf(row);
    const inMinute = (index: number): Entry | undefined =>
      this.#minuteOf(this.#entries[index]) === minute ? this.#entries[index] : undefined;
    let index =
      this.#firstUnmatched.get(minute) ??
      bisect((at) => this.#minuteOf(this.#entries[at]) >= minute, -1, this.#entries.length);
    while (matched.has(inMinute(index)?.tradeId ?? 0)) this.#firstUnmatched.set(minute, ++index);
    for (let entry = inMinute(index); entry; entry = inMinute(++index)) {
      if (alike(entry, row) && this.sameTime(entry, row) && !matched.has(entry.tradeId)) return entry;
    }
    return undefined;
  }

  #minuteOf(trade: TradeFacts | undefined): number {
    return trade ? Math.floor((this.timeOf(trade) as number) / MINUTE_MS) : Infinity;
  }
}

/** The trades that a record held before this import. Each matches one row at most. */
export class KnownRecord {
  readonly #byClock = new Timeline(writtenClock, sameClock);
  readonly #byInstant = new Timeline(({ closedAt }) => closedAt, sameInstant);
  #loadedFrom = Number.MAX_SAFE_INTEGER;

  constructor(
    private readonly record: RecordId,
    private readonly lastId: number,
    private readonly matched: Set<number>,
  ) {}

  covers(closedAt: number): boolean {
    return closedAt - ZONE_MARGIN_MS >= this.#loadedFrom;
  }

  /** A later export overlaps only the end of a record, so that is read first, and the rest if a row is older still. */
  async load(db: Queries, closedAt: number): Promise<void> {
    const from = this.#loadedFrom === Number.MAX_SAFE_INTEGER ? closedAt - ZONE_MARGIN_MS : -ZONE_MARGIN_MS;
    const entries: Entry[] = [];
    for await (const page of knownEntriesBetween(db, this.record, from, this.#loadedFrom, this.lastId)) {
      // A million may be held at once, and matching has no use for these.
      for (const entry of page) entry.note = entry.positionId = entry.fees = null;
      entries.push(...page);
    }
    this.#byClock.add(entries);
    this.#byInstant.add(entries);
    this.#loadedFrom = from;
  }

  /** A trade already here that closed when the row did and is like it. No other row can then claim it. */
  claim(row: TradeFacts, alike: Likeness): Entry | undefined {
    const entry = this.#byClock.find(row, alike, this.matched) ?? this.#byInstant.find(row, alike, this.matched);
    if (entry) this.matched.add(entry.tradeId);
    return entry;
  }
}
