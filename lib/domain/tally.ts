import type { Calendar, Day } from './calendar';
import type { Money } from './money';
import type { Part, Position } from './position';

/** Sums over a day or a whole record. Trades and money count rows; wins, losses and scratches count positions. */
export interface Tally {
  trades: number;
  /** Trades with an outcome but no amount. */
  unpriced: number;
  wins: number;
  losses: number;
  scratches: number;
  netPnl: Money;
}

export interface RecordTally extends Tally {
  lastClosedAt: number;
}

export function emptyTally(): Tally {
  return { trades: 0, unpriced: 0, wins: 0, losses: 0, scratches: 0, netPnl: 0n };
}

export function addTo(sum: Tally, part: Tally): void {
  sum.trades += part.trades;
  sum.unpriced += part.unpriced;
  sum.wins += part.wins;
  sum.losses += part.losses;
  sum.scratches += part.scratches;
  sum.netPnl += part.netPnl;
}

const COUNT_OF = { win: 'wins', loss: 'losses', scratch: 'scratches' } as const;

export type Sign = 1 | -1;

/** One record's tallies, or a change to them, by day and in total. */
export class TallySheet {
  readonly total: Tally = emptyTally();
  readonly days = new Map<Day, Tally>();

  constructor(private readonly calendar: Calendar) {}

  /** Money belongs to the day of each trade's own close. */
  countTrade({ pnl, closedAt }: Part, sign: Sign): void {
    for (const tally of [this.total, this.#dayAt(closedAt)]) {
      tally.trades += sign;
      if (pnl === null) tally.unpriced += sign;
      else tally.netPnl += sign === 1 ? pnl : -pnl;
    }
  }

  /** An outcome belongs to the day of the position's last close. */
  countPosition({ outcome, closedAt }: Position, sign: Sign): void {
    this.total[COUNT_OF[outcome]] += sign;
    this.#dayAt(closedAt)[COUNT_OF[outcome]] += sign;
  }

  #dayAt(time: number): Tally {
    const day = this.calendar.dayOf(time);
    let tally = this.days.get(day);
    if (!tally) this.days.set(day, (tally = emptyTally()));
    return tally;
  }
}
