import { grouped } from '../groups';
import type { TradeFacts } from '../ledger/trade';
import { DAY_MS } from '../time/calendar';
import { mayBeOneContract, pairOrdersWithFills } from './orders-and-fills';
import { writtenClock } from './same-trade';

/** Round trips matched from fills, and the closed trades of another file that seem to be the same. */
export interface SameTrades {
  trips: TradeFacts[];
  lots: TradeFacts[];
}

function clockOf(trade: TradeFacts): number {
  return writtenClock(trade) ?? trade.closedAt;
}

function dayOf(trade: TradeFacts): number {
  return Math.floor(clockOf(trade) / DAY_MS);
}

function hasOnlyDate(trade: TradeFacts): boolean {
  return trade.withoutSeconds === true && clockOf(trade) % DAY_MS === 0;
}

/** Where one side has no times of day, a day's trades in the same contracts can only be compared as a whole. */
function pairByDay(trips: readonly TradeFacts[], lots: readonly TradeFacts[]): SameTrades[] {
  const lotsByDay = grouped(lots, dayOf);
  const alike = (trades: TradeFacts[], others: TradeFacts[]): TradeFacts[] => {
    const kinds = [...new Map(others.map((other) => [`${other.account} ${other.symbol}`, other])).values()];
    return trades.filter((trade) => kinds.some((kind) => mayBeOneContract(trade, kind)));
  };
  return [...grouped(trips, dayOf)].flatMap(([day, own]) => {
    const others = lotsByDay.get(day) ?? [];
    if (!own.every(hasOnlyDate) && !others.every(hasOnlyDate)) return [];
    const same = { trips: alike(own, others), lots: alike(others, own) };
    return same.trips.length > 0 ? [same] : [];
  });
}

export function pairTripsWithLots(trips: readonly TradeFacts[], lots: readonly TradeFacts[]): SameTrades[] {
  const byDay = pairByDay(trips, lots);
  const paired = new Set(byDay.flatMap((same) => same.trips.concat(same.lots)));
  const rest = (trades: readonly TradeFacts[]): TradeFacts[] => trades.filter((trade) => !paired.has(trade));
  const byTime = pairOrdersWithFills(rest(trips), rest(lots), true);
  return byDay.concat(byTime.map(({ order, fills }) => ({ trips: [order], lots: fills })));
}
