import type { Queries } from '../../db/database';
import type { RecordId } from '../../db/entries';
import { knownEntriesBetween, type KnownEntry } from '../../db/known-entries';
import { DAY_MS } from '../../domain/calendar';
import type { TradeRow } from '../../importers/trade-row';
import { MINUTE_MS, sameClock, sameInstant, sameValues, writtenClock } from './same-trade';

/** More than any two time zones differ. */
const ZONE_MARGIN_MS = 2 * DAY_MS;

function minuteOf(time: number): number {
  return Math.floor(time / MINUTE_MS);
}

/** The trades that a record held before this import, by the minute of their close. Each matches one row at most. */
export class KnownRecord {
  readonly #byMinute = new Map<number, KnownEntry[]>();
  /** Where to resume in a minute, so that a day's worth of undated rows is not searched from its start each time. */
  readonly #firstUnmatched = new Map<number, number>();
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
    for await (const page of knownEntriesBetween(db, this.record, from, this.#loadedFrom, this.lastId)) {
      for (const entry of page) {
        this.#file(entry, minuteOf(entry.closedAt));
        if (entry.assumedOffset) this.#file(entry, minuteOf(writtenClock(entry) ?? 0));
      }
    }
    this.#loadedFrom = from;
  }

  /** True if the row is a trade already here, which no other row can then claim. */
  claim(row: TradeRow): boolean {
    const clock = writtenClock(row.facts);
    return (
      (clock !== null && this.#claimAt(minuteOf(clock), row, sameClock)) ||
      this.#claimAt(minuteOf(row.facts.closedAt), row, sameInstant)
    );
  }

  #file(entry: KnownEntry, minute: number): void {
    const entries = this.#byMinute.get(minute);
    if (entries) entries.push(entry);
    else this.#byMinute.set(minute, [entry]);
  }

  #claimAt(minute: number, row: TradeRow, sameTime: typeof sameClock): boolean {
    const entries = this.#byMinute.get(minute) ?? [];
    let start = this.#firstUnmatched.get(minute) ?? 0;
    while (this.matched.has(entries[start]?.tradeId ?? 0)) this.#firstUnmatched.set(minute, ++start);
    for (let index = start; index < entries.length; index++) {
      const entry = entries[index] as KnownEntry;
      if (!sameValues(entry, row) || !sameTime(entry, row) || this.matched.has(entry.tradeId)) continue;
      this.matched.add(entry.tradeId);
      return true;
    }
    return false;
  }
}
