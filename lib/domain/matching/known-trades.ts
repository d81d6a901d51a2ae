import type { Entry, TradeFacts } from '../ledger/trade';
import { DAY_MS, MINUTE_MS } from '../time/calendar';
import { closesAtMidnight, lacksTimeOfDay, nearResult } from './near-trade';
import { heldAsLong, sameClock, sameInstant, sameLabels, sameValues, writtenClock } from './same-trade';
import { byCloseTime, byLabels, byNearResult, bySameResult, byTimeHeld, NOT_AT_MIDNIGHT, type Sieve } from './sieves';
import { Timeline } from './timeline';

const REST_OF_DAY = DAY_MS - MINUTE_MS;

function instantOf({ closedAt }: TradeFacts): number {
  return closedAt;
}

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
    const dateOnly = entries.filter((entry, at) => lacksTimeOfDay(entry, entries[at - 1], entries[at + 1]));
    this.#byClock = new Timeline(entries, writtenClock, matched);
    this.#byInstant = new Timeline(entries, instantOf, matched);
    this.#withoutTimeOfDay = new Timeline(dateOnly, instantOf, matched);
  }

  /** The trade that the row repeats, which no other row can then claim. */
  claimSame(row: TradeFacts): Entry | undefined {
    return this.#claim(this.#closedWith(row, (entry) => sameValues(entry, row), bySameResult));
  }

  /** A trade that the row would repeat, had one of them not been rounded or lost its time of day. */
  claimLookAlike(row: TradeFacts, isDateOnly: boolean): Entry | undefined {
    const isNear = (entry: Entry): boolean => nearResult(entry, row) && sameLabels(entry, row);
    return this.#claim(
      this.#closedWith(row, (entry) => isNear(entry) && heldAsLong(entry, row), byNearResult) ??
        this.#closedThatDay(row, isDateOnly, isNear),
    );
  }

  /** Looks first for the same close time as written, and then for the same instant. */
  #closedWith(
    row: TradeFacts,
    fits: (entry: Entry) => boolean,
    byResult: (row: TradeFacts) => Sieve,
  ): Entry | undefined {
    const find = (timeline: Timeline, timeOf: typeof writtenClock, sameTime: typeof sameClock): Entry | undefined => {
      const time = timeOf(row);
      if (time === null) return undefined;
      const sieves = (): Sieve[] => [byResult(row), ...byLabels(row), ...byCloseTime(row, timeOf), ...byTimeHeld(row)];
      return timeline.find(time, time, (entry) => fits(entry) && sameTime(entry, row), sieves);
    };
    return find(this.#byClock, writtenClock, sameClock) ?? find(this.#byInstant, instantOf, sameInstant);
  }

  /** Pairs a date-only row with a timed trade of its day, or a timed row with a date-only trade. */
  #closedThatDay(row: TradeFacts, isDateOnly: boolean, isNear: (entry: Entry) => boolean): Entry | undefined {
    const { closedAt } = row;
    const sieves = (): Sieve[] => [byNearResult(row), ...byLabels(row)];
    if (!isDateOnly) return this.#withoutTimeOfDay.find(closedAt - REST_OF_DAY, closedAt, isNear, sieves);
    const fits = (entry: Entry): boolean => !closesAtMidnight(entry) && isNear(entry);
    return this.#byInstant.find(closedAt, closedAt + REST_OF_DAY, fits, () => [NOT_AT_MIDNIGHT, ...sieves()]);
  }

  #claim(entry: Entry | undefined): Entry | undefined {
    if (entry) this.matched.add(entry.tradeId);
    return entry;
  }
}
