import type { Entry } from '../ledger/trade';
import { DAY_MS, HOUR_MS, MINUTE_MS, weekdayOf, type Calendar } from '../time/calendar';
import { HOLDING_TIMES, HOURS, WEEKDAYS } from './dimensions';
import { symbolKey } from './spellings';

/** The facts that decide a trade's position and slices, and that a correction can change. */
export type PlacingFacts = Pick<Entry, 'closedAt' | 'openedAt' | 'symbol' | 'side' | 'positionId'>;

/** As much of a current trade as a breakdown needs. */
export interface SlicedTrade extends PlacingFacts, Pick<Entry, 'tradeId' | 'pnl' | 'outcome'> {
  /** The change that first stored it. */
  storedIn: number;
  /** What it said then. Null unless it has been corrected or moved since. */
  asStored: PlacingFacts | null;
  assumedOffset: number | null;
  /** The tags that came with it, and those that it has now. */
  firstTags: readonly string[];
  tags: readonly string[];
}

/** The slices that a position belongs to. Null where it has no value. */
export interface Placing {
  /** Its `symbolKey`. */
  symbol: string | null;
  side: string | null;
  tags: readonly string[];
  weekday: string;
  hour: string | null;
  holding: string | null;
  /** It has no open time, so its first close stands in for one. */
  isByClose: boolean;
}

/** A part that gives no value is passed over. Parts that disagree, as the legs of a spread do, leave none. */
function agreed(values: readonly (string | null)[]): string | null {
  const given = values.find((value) => value !== null) ?? null;
  return values.every((value) => value === null || value === given) ? given : null;
}

interface Reading {
  clock: number;
  isDateOnly: boolean;
}

/** A date with no time is stored as midnight in the zone that it was read in, which a file may have had for itself. */
function readingOf(time: number, { closedAt, assumedOffset }: SlicedTrade, calendar: Calendar): Reading {
  const clock = calendar.clockOf(time);
  const isInDeskZone = assumedOffset === null || calendar.clockOf(closedAt) === closedAt + 1000 * assumedOffset;
  const written = isInDeskZone ? clock : time + 1000 * assumedOffset;
  return written % DAY_MS === 0 ? { clock: written, isDateOnly: true } : { clock, isDateOnly: false };
}

function startOf(trade: SlicedTrade): number {
  return trade.openedAt ?? trade.closedAt;
}

function holdingOf(start: Reading, end: Reading, heldMs: number): string | null {
  // Equal times come from one bar of a backtest, or from a close that had only a date.
  if (heldMs === 0) return null;
  const hasDateOnly = start.isDateOnly || end.isDateOnly;
  const held = hasDateOnly ? (Math.floor(end.clock / DAY_MS) - Math.floor(start.clock / DAY_MS)) * DAY_MS : heldMs;
  if (held <= 0) return null;
  return HOLDING_TIMES.find(({ underMinutes }) => held < underMinutes * MINUTE_MS)?.value ?? null;
}

/** Weekday and hour are those of the open, which the trader chose. When a position closes depends on how it went. */
export function placingOf(parts: readonly SlicedTrade[], last: SlicedTrade, calendar: Calendar): Placing {
  const opened = parts.filter(({ openedAt }) => openedAt !== null);
  const isByClose = opened.length === 0;
  const first = (isByClose ? parts : opened).reduce((x, y) =>
    (startOf(y) - startOf(x) || y.tradeId - x.tradeId) < 0 ? y : x,
  );
  const start = readingOf(startOf(first), first, calendar);
  const day = Math.floor(start.clock / DAY_MS);
  return {
    symbol: agreed(parts.map(({ symbol }) => symbol && symbolKey(symbol))),
    side: agreed(parts.map(({ side }) => side)),
    tags: parts.length === 1 ? last.tags : [...new Set(parts.flatMap(({ tags }) => tags))],
    weekday: WEEKDAYS[weekdayOf(day)] as string,
    hour: start.isDateOnly ? null : (HOURS[Math.floor((start.clock - day * DAY_MS) / HOUR_MS)] as string),
    holding: isByClose
      ? null
      : holdingOf(start, readingOf(last.closedAt, last, calendar), last.closedAt - startOf(first)),
    isByClose,
  };
}
