import type { Queries } from '../../db/database';
import type { RecordId } from '../../db/ledger/entries';
import { knownEntriesBetween } from '../../db/ledger/known-entries';
import { DAY_MS, MINUTE_MS } from '../../domain/time/calendar';
import type { Entry, TradeFacts } from '../../domain/ledger/trade';
import { closesAtMidnight, lacksTimeOfDay, nearResult } from '../../domain/matching/near-trade';
import {
  heldAsLong,
  sameClock,
  sameInstant,
  sameLabels,
  sameValues,
  writtenClock,
} from '../../domain/matching/same-trade';
import { Timeline } from '../../domain/matching/timeline';

/** More than any two time zones differ. */
const ZONE_MARGIN_MS = 2 * DAY_MS;

/** The trades that a record held before this import. Each matches one row at most. */
export class KnownRecord {
  readonly #byClock: Timeline;
  readonly #byInstant: Timeline;
  readonly #withoutTimeOfDay: Timeline;
  #loadedFrom = Number.MAX_SAFE_INTEGER;

  constructor(
    private readonly record: RecordId,
    private readonly lastId: number,
    private readonly matched: Set<number>,
  ) {
    this.#byClock = new Timeline(writtenClock, matched);
    this.#byInstant = new Timeline(({ closedAt }) => closedAt, matched);
    this.#withoutTimeOfDay = new Timeline(({ closedAt }) => closedAt, matched);
  }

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
    this.#withoutTimeOfDay.add(entries.filter((entry, at) => lacksTimeOfDay(entry, entries[at - 1], entries[at + 1])));
    this.#loadedFrom = from;
  }

  /** The trade that the row repeats, which no other row can then claim. */
  claimSame(row: TradeFacts): Entry | undefined {
    return this.#claim(this.#closedWith(row, (entry) => sameValues(entry, row)));
  }

  /** A trade that the row would repeat, had one of them not been rounded or lost its time of day. */
  claimLookAlike(row: TradeFacts, isDateOnly: boolean): Entry | undefined {
    const { closedAt } = row;
    const isNear = (entry: Entry): boolean => nearResult(entry, row) && sameLabels(entry, row);
    const restOfDay = DAY_MS - MINUTE_MS;
    return this.#claim(
      this.#closedWith(row, (entry) => isNear(entry) && heldAsLong(entry, row)) ??
        (isDateOnly
          ? this.#byInstant.find(closedAt, closedAt + restOfDay, (entry) => !closesAtMidnight(entry) && isNear(entry))
          : this.#withoutTimeOfDay.find(closedAt - restOfDay, closedAt, isNear)),
    );
  }

  #closedWith(row: TradeFacts, fits: (entry: Entry) => boolean): Entry | undefined {
    const clock = writtenClock(row);
    return (
      (clock === null ? null : this.#byClock.find(clock, clock, (entry) => fits(entry) && sameClock(entry, row))) ??
      this.#byInstant.find(row.closedAt, row.closedAt, (entry) => fits(entry) && sameInstant(entry, row))
    );
  }

  #claim(entry: Entry | undefined): Entry | undefined {
    if (entry) this.matched.add(entry.tradeId);
    return entry;
  }
}
