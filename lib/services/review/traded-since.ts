import { database } from '../../db/database';
import { scanEntries } from '../../db/ledger/entry-pages';
import type { Money } from '../../domain/money/money';
import type { Converted, Rates } from '../../domain/money/rates';
import type { DayIndex } from '../../domain/tallies/day-index';
import { countTrade, emptyTally, type Tally } from '../../domain/tallies/tally';
import { DAY_MS, type Calendar, type Day } from '../../domain/time/calendar';
import type { StrategyRecords } from '../standings/strategy-records';

export interface Traded {
  trades: number;
  unpriced: number;
  netPnl: Money;
  /** The part that closed on the moment's own day. */
  thatDay: Money;
  /** Null if its currency has no rate. */
  converted: Converted | null;
}

/** The trades that closed on the moment's own day, but before it. They are read only if that day has later ones too. */
async function earlierThatDay(strategyId: number, days: DayIndex, until: number, calendar: Calendar): Promise<Tally> {
  const day = calendar.dayOf(until);
  const whole = days.select({ first: day, last: day });
  if (whole.history().lastClosedAt < until) return whole.sums;
  const earlier = emptyTally();
  const span = { from: calendar.instantOf(day * DAY_MS), until };
  if (span.from === until) return earlier;
  for await (const page of scanEntries(database().read, { strategyId, stage: 'live' }, { span }))
    for (const trade of page) countTrade(earlier, trade, 1);
  return earlier;
}

async function count(records: StrategyRecords, until: number, calendar: Calendar, rates: Rates): Promise<Traded> {
  const { id, currency } = records.strategy;
  const traded: Traded = {
    trades: 0,
    unpriced: 0,
    netPnl: 0n,
    thatDay: 0n,
    converted: rates.has(currency) ? 0n : null,
  };
  const total = records.tallies.live;
  const days = total && total.history.lastClosedAt >= until && (await records.loadDays('live'));
  if (!days) return traded;

  const add = ({ trades, unpriced, netPnl }: Tally, day: Day, sign: 1 | -1): void => {
    traded.trades += sign * trades;
    traded.unpriced += sign * unpriced;
    traded.netPnl += BigInt(sign) * netPnl;
    if (traded.converted !== null) traded.converted += BigInt(sign) * netPnl * rates.on(currency, day);
  };
  const first = calendar.dayOf(until);
  // The days may be newer than the total, so the sum is worked back from the total.
  const before = days.select({ first: -Infinity, last: first - 1 }).sums;
  add(total, first, 1);
  add(before, first, -1);
  add(await earlierThatDay(id, days, until, calendar), first, -1);
  traded.thatDay = traded.netPnl - days.select({ first: first + 1, last: Infinity }).sums.netPnl;
  if (traded.converted === null || currency === rates.base) return traded;
  // So far it is all at the first day's rate.
  for (const day of days.dates.filter((date) => date > first)) {
    const { netPnl } = days.select({ first: day, last: day }).sums;
    traded.converted += netPnl * (rates.on(currency, day) - rates.on(currency, first));
  }
  return traded;
}

const counted = new WeakMap<StrategyRecords, { until: number; rates: Rates; traded: Traded }>();

/** A strategy's live trades that closed at or after a moment, each converted at its own day's rate. */
export async function tradedSince(
  records: StrategyRecords,
  until: number,
  calendar: Calendar,
  rates: Rates,
): Promise<Traded> {
  const known = counted.get(records);
  if (known?.until === until && known.rates === rates) return known.traded;
  const traded = await count(records, until, calendar, rates);
  counted.set(records, { until, rates, traded });
  return traded;
}

/** From one moment up to, but not including, another. */
export interface TimeSpan {
  from: number;
  until: number;
}

export async function tradedBetween(
  records: StrategyRecords,
  { from, until }: TimeSpan,
  calendar: Calendar,
  rates: Rates,
): Promise<Omit<Traded, 'thatDay'>> {
  const all = await count(records, from, calendar, rates);
  const later = await count(records, until, calendar, rates);
  return {
    trades: all.trades - later.trades,
    unpriced: all.unpriced - later.unpriced,
    netPnl: all.netPnl - later.netPnl,
    converted: all.converted === null ? null : all.converted - (later.converted ?? 0n),
  };
}
