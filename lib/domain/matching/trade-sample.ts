import type { Entry, TradeFacts } from '../ledger/trade';
import { MINUTE_MS } from '../time/calendar';
import { beforeFees, sameLabels, writtenClock } from './same-trade';

/** Very many trades with one minute and one result say nothing about which record a row belongs to. */
const MOST_ALIKE = 16;
const NONE: readonly Entry[] = [];

type Result = TradeFacts['pnl'] | TradeFacts['outcome'];

function resultsOf(trade: TradeFacts): Result[] {
  return trade.fees && trade.pnl !== null ? [trade.pnl, beforeFees(trade)] : [trade.pnl ?? trade.outcome];
}

function minuteOf(time: number): number {
  return Math.floor(time / MINUTE_MS);
}

/** A few stored trades, against which a million rows can be tried quickly. */
export class TradeSample {
  readonly #byMinute = new Map<number, Map<Result, Entry[]>>();

  constructor(entries: readonly Entry[]) {
    for (const entry of entries) {
      for (const time of new Set([entry.closedAt, writtenClock(entry) ?? entry.closedAt])) {
        const byResult = this.#byMinute.get(minuteOf(time)) ?? new Map<Result, Entry[]>();
        this.#byMinute.set(minuteOf(time), byResult);
        for (const result of resultsOf(entry)) {
          const alike = byResult.get(result) ?? [];
          if (alike.length < MOST_ALIKE) byResult.set(result, [...alike, entry]);
        }
      }
    }
  }

  /** Those that closed in the row's minute, as written or as an instant, with its result before or after fees. */
  like(row: TradeFacts): readonly Entry[] {
    const atInstant = this.#byMinute.get(minuteOf(row.closedAt));
    const atClock = row.assumedOffset ? this.#byMinute.get(minuteOf(writtenClock(row) as number)) : undefined;
    if (!atInstant && !atClock) return NONE;
    const found = resultsOf(row).flatMap((result) => [
      ...(atInstant?.get(result) ?? []),
      ...(atClock?.get(result) ?? []),
    ]);
    return [...new Set(found)].filter((entry) => sameLabels(entry, row));
  }
}
