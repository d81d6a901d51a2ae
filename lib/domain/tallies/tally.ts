import type { Day } from '../time/calendar';
import { noMarks, type Marks } from './marks';
import type { Money } from '../money/money';
import type { Part, Position } from '../ledger/position';
import type { Swing } from './swing';

/** Raised whenever what a tally holds or means changes. Stored tallies of an older format are rebuilt. */
export const TALLY_FORMAT = 3;

/** Sums over a day or a whole record. Trades and net P&L count rows; the rest count positions. */
export interface Tally {
  trades: number;
  /** Trades with an outcome but no amount. */
  unpriced: number;
  wins: number;
  losses: number;
  scratches: number;
  /** Positions that have an amount, and the wins and losses among them. */
  priced: number;
  pricedWins: number;
  pricedLosses: number;
  netPnl: Money;
  grossWin: Money;
  /** Positive. */
  grossLoss: Money;
  /** Sums of the squares of those wins and losses. */
  squaredWins: bigint;
  squaredLosses: bigint;
}

export const TALLY_COUNTS = [
  'trades',
  'unpriced',
  'wins',
  'losses',
  'scratches',
  'priced',
  'pricedWins',
  'pricedLosses',
] as const satisfies (keyof Tally)[];
export const TALLY_AMOUNTS = ['netPnl', 'grossWin', 'grossLoss'] as const satisfies (keyof Tally)[];
export const TALLY_SQUARES = ['squaredWins', 'squaredLosses'] as const satisfies (keyof Tally)[];
/** Those that can outgrow 64 bits. */
export const LARGE_SUMS = [...TALLY_AMOUNTS, ...TALLY_SQUARES];

export interface DayTally extends Tally, Swing {
  day: Day;
  lastClosedAt: number;
  /** The latest open time of its trades, taking the close of any that has none. */
  lastOpenedAt: number;
  marks: Marks;
}

export function emptyTally(): Tally {
  return {
    trades: 0,
    unpriced: 0,
    wins: 0,
    losses: 0,
    scratches: 0,
    priced: 0,
    pricedWins: 0,
    pricedLosses: 0,
    netPnl: 0n,
    grossWin: 0n,
    grossLoss: 0n,
    squaredWins: 0n,
    squaredLosses: 0n,
  };
}

export function emptyDay(day: Day, marks: Marks = noMarks()): DayTally {
  // Added one by one, because a spread or `Object.assign` here is several times slower.
  const tally = emptyTally() as DayTally;
  tally.day = day;
  tally.lastClosedAt = tally.lastOpenedAt = 0;
  tally.high = tally.low = tally.fall = 0n;
  tally.marks = marks;
  return tally;
}

export function addTo(sum: Tally, part: Tally): void {
  sum.trades += part.trades;
  sum.unpriced += part.unpriced;
  sum.wins += part.wins;
  sum.losses += part.losses;
  sum.scratches += part.scratches;
  sum.priced += part.priced;
  sum.pricedWins += part.pricedWins;
  sum.pricedLosses += part.pricedLosses;
  sum.netPnl += part.netPnl;
  sum.grossWin += part.grossWin;
  sum.grossLoss += part.grossLoss;
  sum.squaredWins += part.squaredWins;
  sum.squaredLosses += part.squaredLosses;
}

export type Sign = 1 | -1;

export function countTrade(tally: Tally, { pnl }: Part, sign: Sign): void {
  tally.trades += sign;
  if (pnl === null) tally.unpriced += sign;
  else tally.netPnl += sign === 1 ? pnl : -pnl;
}

export function countPosition(tally: Tally, { outcome, pnl }: Position, sign: Sign): void {
  if (outcome === 'win') tally.wins += sign;
  else if (outcome === 'loss') tally.losses += sign;
  else tally.scratches += sign;
  if (pnl === null) return;
  tally.priced += sign;
  const signed = sign === 1 ? pnl : -pnl;
  if (outcome === 'win') {
    tally.pricedWins += sign;
    tally.grossWin += signed;
    tally.squaredWins += signed * pnl;
  } else if (outcome === 'loss') {
    tally.pricedLosses += sign;
    tally.grossLoss -= signed;
    tally.squaredLosses += signed * pnl;
  }
}

export function copyOfTally(tally: Tally | undefined): Tally {
  const copy = emptyTally();
  if (tally) addTo(copy, tally);
  return copy;
}
