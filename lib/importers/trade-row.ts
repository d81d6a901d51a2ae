import { DAY_MS, HOUR_MS, type Calendar } from '../domain/time/calendar';
import { isDeskError, problemOf } from '../domain/errors';
import type { Grouping } from '../domain/import';
import { MAX_NAME_LENGTH } from '../domain/ledger/strategy';
import { joinTags, readTags, retagged, tagsProblem } from '../domain/ledger/tags';
import { checkFacts, MAX_LABEL_LENGTH, MAX_NOTE_LENGTH, type Stage, type TradeFacts } from '../domain/ledger/trade';
import type { FileTrade, Origin } from './format';
import { encodingProblemIn, quote, RowProblem } from './problems';
import type { RowReader } from './row-reader';
import { checkedCurrencies, checkedText } from './values/checked-text';
import { timeInId, type WrittenTime } from './values/written-time';

/** A file's trade, checked and ready for the ledger once its strategy is known. */
export interface TradeRow {
  line: number;
  strategy: string | undefined;
  /** The currencies that the row may be in, the likeliest first. Undefined if it does not say. */
  currencies: readonly string[] | undefined;
  /** `strategyId` is left for the caller to fill in. */
  facts: TradeFacts;
  /** All of its tags after hindsight, where they are not those in `facts`. */
  laterTags: string | null | undefined;
  origin?: Origin;
}

interface RowContext {
  calendar: Calendar;
  stageOf: (trade: FileTrade) => Stage;
  now: number;
  /** `timed` groups only entries that have a time of day. */
  grouping: Grouping | 'timed';
  /** For amounts that name none. */
  currency: string | undefined;
}

const COLUMN_OF_FACT: Record<string, string | undefined> = {
  closedAt: 'close time',
  openedAt: 'open time',
  pnl: 'P&L',
};

function checkedTags(written: string, tags: string[]): string | null {
  const problem = encodingProblemIn(written);
  if (problem) throw new RowProblem('tags', `${quote(written)} ${problem}`);
  const excess = tagsProblem(tags);
  if (excess) throw new RowProblem('tags', `${quote(written)}: ${excess}. Correct the cell, or ignore the column`);
  return joinTags(tags);
}

function laterTagsOf({ tags = '', laterTags = '', removedTags = '' }: FileTrade): string | null | undefined {
  if (!laterTags && !removedTags) return undefined;
  const first = readTags(tags);
  const later = retagged(first, { add: readTags(laterTags), remove: readTags(removedTags) });
  return joinTags(later) === joinTags(first) ? undefined : checkedTags(laterTags, later);
}

/** A trade with no id gets one from its open time as written, so that it does not depend on the import's zone. */
function positionOf(trade: FileTrade, symbol: string | null, grouping: RowContext['grouping']): string | null {
  const { positionId, side = 'opened', openedAt } = trade;
  if (grouping === 'off') return null;
  if (positionId) return checkedText('position id', positionId, MAX_LABEL_LENGTH);
  if (!symbol || !openedAt || (grouping === 'timed' && openedAt.clock % DAY_MS === 0)) return null;
  // `join` makes one flat string. A template literal would keep each piece in memory for the rest of the import.
  return [symbol.toUpperCase().slice(0, MAX_LABEL_LENGTH - 40), side, timeInId(openedAt)].join(' ');
}

export function toTradeRow(trade: FileTrade, row: RowReader, context: RowContext): TradeRow {
  const { calendar, stageOf, now, grouping, currency } = context;
  const instant = ({ clock, offset }: WrittenTime): number =>
    offset === undefined ? calendar.instantOf(clock) : clock - offset;
  const openedAt = trade.openedAt ? instant(trade.openedAt) : null;
  let closedAt = instant(trade.closedAt);
  // When the clocks go back, an hour happens twice. A close that seems to precede its open was in the second one.
  if (openedAt !== null && closedAt < openedAt)
    closedAt = instant({ ...trade.closedAt, clock: trade.closedAt.clock + HOUR_MS }) - HOUR_MS;
  const symbol = checkedText('symbol', trade.symbol, MAX_LABEL_LENGTH);
  const facts: TradeFacts = {
    strategyId: 0,
    stage: stageOf(trade),
    closedAt,
    openedAt,
    pnl: trade.pnl ?? null,
    outcome: trade.pnl === undefined ? (trade.outcome ?? null) : null,
    fees: trade.fees ?? null,
    symbol,
    side: trade.side ?? null,
    positionId: positionOf(trade, symbol, grouping),
    externalId: checkedText('id', trade.externalId, MAX_LABEL_LENGTH),
    note: checkedText('note', trade.note, MAX_NOTE_LENGTH),
    tags: trade.tags ? checkedTags(trade.tags, readTags(trade.tags)) : null,
    account: checkedText('account', trade.account, MAX_LABEL_LENGTH),
    withoutSeconds: trade.closedAt.hasSeconds ? null : true,
    assumedOffset: trade.closedAt.offset === undefined ? (trade.closedAt.clock - closedAt) / 1000 : null,
  };
  try {
    checkFacts(facts, now);
  } catch (error) {
    if (!isDeskError(error)) throw error;
    const remedy = error.field?.endsWith('At')
      ? 'Check the date, the date order and the time zone'
      : 'Check the amount';
    throw new RowProblem(COLUMN_OF_FACT[error.field ?? ''] ?? error.field ?? null, `${problemOf(error)}. ${remedy}`);
  }
  return {
    line: row.line,
    strategy: checkedText('strategy', trade.strategy, MAX_NAME_LENGTH) ?? undefined,
    currencies: checkedCurrencies(trade.currency || row.unit || row.shownUnit, currency),
    facts,
    laterTags: laterTagsOf(trade),
    origin: trade.origin,
  };
}
