import type { Entry, TradeFacts } from '../ledger/trade';
import { DAY_MS, MINUTE_MS } from '../time/calendar';
import { closesAtMidnight, lacksTimeOfDay, nearResult } from './near-trade';
import { heldAsLong, sameClock, sameInstant, sameLabels, sameValues, writtenClock } from './same-trade';
import { Timeline } from './timeline';

/** The trades that a record held before an import. Each matches one row of the file at most. */
export class KnownTrades {
  readonly #byClock: Timeline;
  readonly #byInstant: Timeline;
  readonly #withoutTimeOfDay: Timeline;

  constructor(
    /** In close order. */
    entries: readonly Entry[],
    /** The ids of the trades that rows have claimed. The caller adds those that it matches by their external id. */
    private readonly matched: Set<number>,
  ) {
    this.#byClock = new Timeline(writtenClock, matched);
    this.#byInstant = new Timeline(({ closedAt }) => closedAt, matched);
    this.#withoutTimeOfDay = new Timeline(({ closedAt }) => closedAt, matched);
    this.#byClock.add(entries);
    this.#byInstant.add(entries);
    this.#withoutTimeOfDay.add(entries.filter((entry, at) => lacksTimeOfDay(entry, entries[at - 1], entries[at + 1])));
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
