import type { Calendar, Day } from './calendar';
import { markOf, settleMarks, withoutMark } from './marks';
import type { Money } from './money';
import type { Part, Position } from './position';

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

export interface DayTally extends Tally {
  day: Day;
  /** See marks.ts. */
  marks: number[];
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
  };
}

export function emptyDay(day: Day, marks: number[] = []): DayTally {
  // Added one by one, because a spread or `Object.assign` here is several times slower.
  const tally = emptyTally() as DayTally;
  tally.day = day;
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
  if (outcome === 'win') {
    tally.pricedWins += sign;
    tally.grossWin += sign === 1 ? pnl : -pnl;
  } else if (outcome === 'loss') {
    tally.pricedLosses += sign;
    tally.grossLoss -= sign === 1 ? pnl : -pnl;
  }
}

/** One record's tallies, or a change to them, by day and in total. */
export class TallySheet {
  readonly total: Tally = emptyTally();
  readonly days = new Map<Day, DayTally>();

  constructor(private readonly calendar: Calendar) {}

  /** Money belongs to the day of each trade's own close. */
  countTrade(trade: Part, sign: Sign): void {
    countTrade(this.total, trade, sign);
    countTrade(this.#dayAt(trade.closedAt), trade, sign);
  }

  /** An outcome belongs to the day of the position's last close. */
  countPosition(position: Position, sign: Sign): void {
    const day = this.#dayAt(position.closedAt);
    countPosition(this.total, position, sign);
    countPosition(day, position, sign);
    if (position.outcome === 'scratch') return;
    const mark = markOf(position.closedAt, position.outcome === 'win');
    day.marks.push(sign === 1 ? mark : withoutMark(mark));
  }

  /** The days, oldest first, with their marks in order. For when the counting is done. */
  settledDays(): DayTally[] {
    const days = [...this.days.values()].sort((x, y) => x.day - y.day);
    for (const day of days) day.marks = settleMarks(day.marks);
    return days;
  }

  #dayAt(time: number): DayTally {
    const day = this.calendar.dayOf(time);
    let tally = this.days.get(day);
    if (!tally) this.days.set(day, (tally = emptyDay(day)));
    return tally;
  }
}
