import type { Entry, TradeFacts } from '../ledger/trade';
import { DAY_MS, MINUTE_MS } from '../time/calendar';
import { closesAtMidnight, lacksTimeOfDay, nearResult } from './near-trade';
import { beforeFees, heldAsLong, sameClock, sameInstant, sameLabels, sameValues, writtenClock } from './same-trade';
import {
  byAmountBeforeFees,
  byCloseTime,
  byLabels,
  byNearResult,
  bySameResult,
  byTimeHeld,
  NOT_AT_MIDNIGHT,
  type Sieve,
} from './sieves';
import { Timeline } from './timeline';

const REST_OF_DAY = DAY_MS - MINUTE_MS;

function instantOf({ closedAt }: TradeFacts): number {
  return closedAt;
}

type Timelines = Record<'byClock' | 'byInstant', Timeline>;

function timelinesOf(entries: readonly Entry[], matched: ReadonlySet<number>): Timelines {
  return {
    byClock: new Timeline(entries, writtenClock, matched),
    byInstant: new Timeline(entries, instantOf, matched),
  };
}

/** Whether its times alone would identify it: by its open, or else by a symbol and a close that is to the second. */
function isKnownByTimes({ openedAt, closedAt, symbol, pnl }: TradeFacts): boolean {
  return pnl !== null && (openedAt !== null || (symbol !== null && closedAt % MINUTE_MS !== 0));
}

/** The trades that a record held before an import. Each matches one row of the file at most. */
export class KnownTrades {
  readonly #all: Timelines;
  readonly #withoutTimeOfDay: Timeline;
  readonly #hasFees: boolean;
  #knownByTimes: Timelines | undefined;

  constructor(
    /** In close order. */
    private readonly entries: readonly Entry[],
    /** The ids of the trades that rows have claimed. The caller adds those that it matches by their external id. */
    private readonly matched: Set<number>,
  ) {
    const dateOnly = entries.filter((entry, at) => lacksTimeOfDay(entry, entries[at - 1], entries[at + 1]));
    this.#hasFees = entries.some(({ fees }) => fees);
    this.#all = timelinesOf(entries, matched);
    this.#withoutTimeOfDay = new Timeline(dateOnly, instantOf, matched);
  }

  /** The trade that the row repeats, which no other row can then claim. */
  claimSame(row: TradeFacts): Entry | undefined {
    return this.claim(this.#closedWith(row, (entry) => sameValues(entry, row), bySameResult));
  }

  /** A trade that the row would repeat, had one of them not been rounded or lost its time of day. */
  claimLookAlike(row: TradeFacts, isDateOnly: boolean): Entry | undefined {
    const isNear = (entry: Entry): boolean => nearResult(entry, row) && sameLabels(entry, row);
    return this.claim(
      this.#closedWith(row, (entry) => isNear(entry) && heldAsLong(entry, row), byNearResult) ??
        this.#closedThatDay(row, isDateOnly, isNear),
    );
  }

  /** A trade that the row would repeat, had one of them not left its fees out. */
  claimButForFees(row: TradeFacts): Entry | undefined {
    if (row.pnl === null || !(row.fees || this.#hasFees)) return undefined;
    const gross = beforeFees(row);
    const fits = (entry: Entry): boolean =>
      !entry.fees !== !row.fees && beforeFees(entry) === gross && sameLabels(entry, row) && heldAsLong(entry, row);
    return this.claim(this.#closedWith(row, fits, byAmountBeforeFees));
  }

  /** A trade that opened and closed with the row, whatever its amount. Dates alone need a symbol beside them. */
  claimSameTimes(row: TradeFacts, isDateOnly: boolean): Entry | undefined {
    if (!isKnownByTimes(row) || (isDateOnly && row.symbol === null)) return undefined;
    this.#knownByTimes ??= timelinesOf(this.entries.filter(isKnownByTimes), this.matched);
    const fits = (entry: Entry): boolean => sameLabels(entry, row) && heldAsLong(entry, row);
    return this.claim(this.#closedWith(row, fits, undefined, this.#knownByTimes));
  }

  /** The trades that no row has claimed. */
  unclaimed(): Entry[] {
    return this.entries.filter(({ tradeId }) => !this.matched.has(tradeId));
  }

  /** Looks first for the same close time as written, and then for the same instant. */
  #closedWith(
    row: TradeFacts,
    fits: (entry: Entry) => boolean,
    byResult: ((row: TradeFacts) => Sieve) | undefined,
    { byClock, byInstant }: Timelines = this.#all,
  ): Entry | undefined {
    const find = (timeline: Timeline, timeOf: typeof writtenClock, sameTime: typeof sameClock): Entry | undefined => {
      const time = timeOf(row);
      if (time === null) return undefined;
      const sieves = (): Sieve[] => [
        ...(byResult ? [byResult(row)] : []),
        ...byLabels(row),
        ...byCloseTime(row, timeOf),
        ...byTimeHeld(row),
      ];
      return timeline.find(time, time, (entry) => fits(entry) && sameTime(entry, row), sieves);
    };
    return find(byClock, writtenClock, sameClock) ?? find(byInstant, instantOf, sameInstant);
  }

  /** Pairs a date-only row with a timed trade of its day, or a timed row with a date-only trade. */
  #closedThatDay(row: TradeFacts, isDateOnly: boolean, isNear: (entry: Entry) => boolean): Entry | undefined {
    const { closedAt } = row;
    const sieves = (): Sieve[] => [byNearResult(row), ...byLabels(row)];
    if (!isDateOnly) return this.#withoutTimeOfDay.find(closedAt - REST_OF_DAY, closedAt, isNear, sieves);
    const fits = (entry: Entry): boolean => !closesAtMidnight(entry) && isNear(entry);
    return this.#all.byInstant.find(closedAt, closedAt + REST_OF_DAY, fits, () => [NOT_AT_MIDNIGHT, ...sieves()]);
  }

  /** No other row can then match the trade. */
  claim(entry: Entry | undefined): Entry | undefined {
    if (entry) this.matched.add(entry.tradeId);
    return entry;
  }
}
