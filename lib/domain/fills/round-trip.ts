import type { Stage, TradeFacts } from '../ledger/trade';
import { absolute, CENT } from '../money/money';
import { CASH_UNIT, grossOf, netOf, type RoundTrip, type Trip } from './matcher';

const ID_START = 'fills:';

/** What a book's trades have in common. */
export interface BookLabels {
  strategyId: number;
  stage: Stage;
  prefix: string;
  account: string | null;
  symbol: string;
}

export function prefixOf(name: string): string {
  return `${ID_START}${name}@`;
}

export function isRoundTripId(externalId: string | null): boolean {
  return externalId?.startsWith(ID_START) === true;
}

/** A round trip is named after its close, which an earlier file changes less often than its open. */
export function idOf(prefix: string, { closing, ordinal }: RoundTrip): string {
  // `join` makes one flat string, which takes less memory.
  return (ordinal === 0 ? [prefix, closing.at] : [prefix, closing.at, '+', ordinal]).join('');
}

export function readId(externalId: string | null): { prefix: string; closedAt: number } | undefined {
  const [, prefix, closedAt] = (isRoundTripId(externalId) && /^(.*@)(\d{1,15})(\+\d+)?$/.exec(externalId ?? '')) || [];
  return prefix === undefined ? undefined : { prefix, closedAt: Number(closedAt) };
}

export function tradeOf({ strategyId, stage, prefix, account, symbol }: BookLabels, roundTrip: RoundTrip): TradeFacts {
  const { trip, closing } = roundTrip;
  return {
    strategyId,
    stage,
    closedAt: closing.at,
    openedAt: trip.openedAt,
    pnl: netOf(trip),
    outcome: null,
    fees: trip.fees,
    symbol,
    side: trip.isLong ? 'long' : 'short',
    positionId: null,
    externalId: idOf(prefix, roundTrip),
    note: null,
    tags: null,
    account,
    withoutSeconds: closing.withoutSeconds ?? null,
    assumedOffset: closing.assumedOffset ?? null,
  };
}

export function isSameResult(x: TradeFacts, y: TradeFacts): boolean {
  return x.pnl === y.pnl && x.fees === y.fees && x.openedAt === y.openedAt && x.side === y.side;
}

/** Platforms round each fill's figure, and work it out from an average price of about six digits. */
const TURNOVER_PER_DRIFT = 200_000n;

/** Whether the file's own realised P&L, where it has one, is the trip's before fees or after them. */
export function agreesWithFile(trip: Trip): boolean {
  if (trip.stated === null) return true;
  const drift = (CENT * BigInt(trip.fills)) / 2n + trip.turnover / CASH_UNIT / TURNOVER_PER_DRIFT;
  return absolute(trip.statedGross - grossOf(trip)) <= drift || absolute(trip.stated - netOf(trip)) <= drift;
}
