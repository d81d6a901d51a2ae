import type { Part, Position } from '../ledger/position';
import type { Calendar, Day } from '../time/calendar';
import { noMarks, settledTimes, type Marks } from './marks';
import { reach } from './swing';
import { countPosition, countTrade, emptyDay, type DayTally, type Sign } from './tally';

/** Counts one record's trades and positions into their days. */
export class TallySheet {
  readonly days: Map<Day, DayTally>;
  readonly #removedMarks = new Map<Day, Marks>();

  /** It carries on from any stored days that it is given, and changes them. */
  constructor(
    private readonly calendar: Calendar,
    stored: readonly DayTally[] = [],
  ) {
    this.days = new Map(stored.map((tally) => [tally.day, tally]));
  }

  /** Money belongs to the day of each trade's own close. A day's swing is right only if trades are added in close order. */
  countTrade(trade: Part & { openedAt?: number | null }, sign: Sign): void {
    const day = this.#dayAt(trade.closedAt);
    countTrade(day, trade, sign);
    reach(day, day.netPnl);
    day.lastClosedAt = trade.closedAt;
    day.lastOpenedAt = Math.max(day.lastOpenedAt, trade.openedAt ?? trade.closedAt);
  }

  /** An outcome belongs to the day of the position's last close. */
  countPosition(position: Position, sign: Sign): void {
    const day = this.#dayAt(position.closedAt);
    countPosition(day, position, sign);
    if (position.outcome === 'scratch') return;
    const marks = sign === 1 ? day.marks : this.#removedFrom(day.day);
    marks[position.outcome].push(position.closedAt);
  }

  /** The days, oldest first, with their marks in order. For when the counting is done. */
  settledDays(): DayTally[] {
    const days = [...this.days.values()].sort((x, y) => x.day - y.day);
    for (const { day, marks } of days) {
      const removed = this.#removedMarks.get(day);
      for (const outcome of ['win', 'loss'] as const)
        if (removed || marks[outcome].length > 1) marks[outcome] = settledTimes(marks[outcome], removed?.[outcome]);
    }
    return days;
  }

  #removedFrom(day: Day): Marks {
    const removed = this.#removedMarks.get(day) ?? noMarks();
    this.#removedMarks.set(day, removed);
    return removed;
  }

  #dayAt(time: number): DayTally {
    const day = this.calendar.dayOf(time);
    let tally = this.days.get(day);
    if (!tally) this.days.set(day, (tally = emptyDay(day)));
    return tally;
  }
}
