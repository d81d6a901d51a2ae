import type { GivenFacts, NewTrade, TradeView } from '../../contracts/trades';
import { calendarOf, timeToIso } from '../../domain/time/calendar';
import { toDecimalOrNull } from '../../domain/money/money';
import type { Strategy } from '../../domain/ledger/strategy';
import { joinTags, splitTags } from '../../domain/ledger/tags';
import { NO_DETAILS, outcomeOf, resultOf, type Entry, type TradeFacts } from '../../domain/ledger/trade';

/** Lays what a request gives over a trade's other facts. A P&L or an outcome replaces the result as a whole. */
export function withGiven(base: TradeFacts, given: GivenFacts, strategy: Strategy, timeZone: string): TradeFacts {
  const { pnl, outcome, closedAt, openedAt, ...details } = given;
  const calendar = calendarOf(timeZone);
  const result = pnl === undefined && outcome === undefined ? base : { pnl: pnl ?? null, outcome: outcome ?? null };
  return {
    ...base,
    ...details,
    ...resultOf(result, strategy.scratchBand),
    ...(closedAt !== undefined && { closedAt: calendar.readIso(closedAt), assumedOffset: null, withoutSeconds: null }),
    ...(openedAt !== undefined && { openedAt: openedAt === null ? null : calendar.readIso(openedAt) }),
  };
}

/** A trade that gives no close time closed `now`. */
export function factsOfNew(trade: NewTrade, strategy: Strategy, timeZone: string, now: number): TradeFacts {
  const { strategy: _name, stage, tags, ...given } = trade;
  const blank = { ...NO_DETAILS, strategyId: strategy.id, stage, closedAt: now, tags: joinTags(tags ?? []) };
  return withGiven(blank, given, strategy, timeZone);
}

export function toTradeView(entry: Entry, strategy: Strategy): TradeView {
  const { stage, symbol, side, positionId, externalId, note } = entry;
  return {
    id: entry.tradeId,
    revision: entry.id,
    strategyId: strategy.id,
    strategy: strategy.name,
    currency: strategy.currency,
    stage,
    closedAt: timeToIso(entry.closedAt),
    openedAt: entry.openedAt === null ? null : timeToIso(entry.openedAt),
    pnl: toDecimalOrNull(entry.pnl),
    outcome: outcomeOf(entry, strategy.scratchBand),
    fees: toDecimalOrNull(entry.fees),
    symbol,
    side,
    positionId,
    externalId,
    note,
    tags: splitTags(entry.tags),
  };
}
