// The counting rules written a second time, in whole cents and with nothing from lib.
import { largestFall, runningTotals, sum } from '../support/method';

export interface ModelTrade {
  /** Orders the trades of one instant. */
  id?: number;
  strategyId: number;
  stage: string;
  closedAt: number;
  cents: number | null;
  outcome: string | null;
  positionId: string | null;
}

export interface Rules {
  timeZone: string;
  /** The scratch band in cents, by strategy id. */
  bands: Map<number, number>;
}

const UNITS_PER_CENT = 1_000_000n;
const DAY_MS = 86_400_000;

export function groupBy<T>(items: T[], keyOf: (item: T, index: number) => string) {
  const groups = new Map<string, T[]>();
  items.forEach((item, index) => groups.set(keyOf(item, index), [...(groups.get(keyOf(item, index)) ?? []), item]));
  return groups;
}

export const sumOf = (trades: ModelTrade[]) => sum(trades.map(({ cents }) => cents ?? 0));
export const lastCloseOf = (trades: ModelTrade[]) => Math.max(...trades.map(({ closedAt }) => closedAt));
const recordOf = ({ strategyId, stage }: ModelTrade) => `${strategyId} ${stage}`;

export function positionsOf(trades: ModelTrade[]) {
  return [...groupBy(trades, (trade, index) => `${recordOf(trade)} ${trade.positionId ?? index}`).values()];
}

/** True if some position has a winning part, a losing part and a part with no amount to net them by. */
export function hasUndecidablePosition(trades: ModelTrade[]) {
  return positionsOf(trades).some(
    (parts) =>
      parts.some(({ cents }) => cents === null) &&
      parts.some(({ cents, outcome }) => outcome === 'win' || (cents ?? 0) > 0) &&
      parts.some(({ cents, outcome }) => outcome === 'loss' || (cents ?? 0) < 0),
  );
}

export function outcomeOf(parts: ModelTrade[], band: number) {
  const stated = parts.find(({ outcome }) => outcome === 'win' || outcome === 'loss');
  if (stated) return stated.outcome;
  if (Math.abs(sumOf(parts)) <= band) return 'scratch';
  return sumOf(parts) > 0 ? 'win' : 'loss';
}

const stored = (cents: number) => String(BigInt(cents) * UNITS_PER_CENT);
const storedSquares = (positions: ModelTrade[][]) =>
  String(BigInt(sum(positions.map((parts) => sumOf(parts) ** 2))) * UNITS_PER_CENT ** 2n);

/** The running P&L from zero, trade by trade. */
export function curveOf(trades: ModelTrade[]) {
  const inOrder = trades.toSorted((x, y) => x.closedAt - y.closedAt || x.id! - y.id!);
  return runningTotals(inOrder.map(({ cents }) => cents ?? 0));
}

function swingOf(trades: ModelTrade[]) {
  const curve = curveOf(trades);
  return {
    high: stored(Math.max(...curve)),
    low: stored(Math.min(...curve)),
    fall: stored(largestFall(curve)),
    lastClosedAt: BigInt(lastCloseOf(trades)),
    // These trades have no open time.
    lastOpenedAt: BigInt(lastCloseOf(trades)),
  };
}

function tallyOf(trades: ModelTrade[], positions: ModelTrade[][], band: number) {
  const count = (outcome: string) => positions.filter((parts) => outcomeOf(parts, band) === outcome).length;
  const priced = positions.filter((parts) => parts.every(({ cents }) => cents !== null));
  const [won, lost] = ['win', 'loss'].map((outcome) => priced.filter((parts) => outcomeOf(parts, band) === outcome));
  return {
    trades: trades.length,
    unpriced: trades.filter(({ cents }) => cents === null).length,
    wins: count('win'),
    losses: count('loss'),
    scratches: count('scratch'),
    priced: priced.length,
    pricedWins: won.length,
    pricedLosses: lost.length,
    netPnl: stored(sumOf(trades)),
    grossWin: stored(sumOf(won.flat())),
    grossLoss: stored(-sumOf(lost.flat())),
    squaredWins: storedSquares(won),
    squaredLosses: storedSquares(lost),
  };
}

/** Every tally that should be stored, keyed by "strategy stage" for totals and "strategy stage day" for days. */
export function recount(trades: ModelTrade[], { timeZone, bands }: Rules) {
  const dates = new Intl.DateTimeFormat('sv-SE', { timeZone });
  const dayOf = (time: number) => String(Date.parse(dates.format(time)) / DAY_MS);
  const tallies: Record<string, ReturnType<typeof tallyOf>> = {};
  for (const [record, own] of groupBy(trades, recordOf)) {
    const band = bands.get(own[0].strategyId) ?? 0;
    const positions = positionsOf(own);
    tallies[record] = tallyOf(own, positions, band);
    for (const [day, closed] of groupBy(own, ({ closedAt }) => dayOf(closedAt))) {
      const finished = positions.filter((parts) => dayOf(lastCloseOf(parts)) === day);
      tallies[`${record} ${day}`] = { ...tallyOf(closed, finished, band), ...swingOf(closed) };
    }
  }
  return tallies;
}
