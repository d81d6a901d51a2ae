import type { Calendar } from './calendar';
import type { Money } from './money';
import type { Part, Position } from './position';
import { countPosition, countTrade, emptyTally, TallySheet, type Sign, type Tally } from './tally';
import { OUTCOMES } from './trade';

const TRADE = OUTCOMES.length + 1;

/**
 * Changes to one record's tallies, totalled at once but sorted into days only when asked. An import touches
 * hundreds of thousands of days, which as objects would take several times the memory of these three lists.
 */
export class TallyJournal {
  readonly total: Tally = emptyTally();
  readonly #times: number[] = [];
  readonly #amounts: (Money | null)[] = [];
  /** `TRADE`, or a position's outcome counted from 1. Negative where it is taken away. */
  readonly #kinds: number[] = [];

  countTrade(trade: Part, sign: Sign): void {
    countTrade(this.total, trade, sign);
    this.#note(trade, sign * TRADE);
  }

  countPosition(position: Position, sign: Sign): void {
    countPosition(this.total, position, sign);
    this.#note(position, sign * (OUTCOMES.indexOf(position.outcome) + 1));
  }

  byDay(calendar: Calendar): TallySheet {
    const sheet = new TallySheet(calendar);
    this.#kinds.forEach((kind, index) => {
      const [closedAt, pnl, outcome] = [
        this.#times[index] as number,
        this.#amounts[index] ?? null,
        OUTCOMES[Math.abs(kind) - 1],
      ];
      if (outcome) sheet.countPosition({ outcome, pnl, closedAt }, kind > 0 ? 1 : -1);
      else sheet.countTrade({ outcome: null, pnl, closedAt }, kind > 0 ? 1 : -1);
    });
    return sheet;
  }

  get length(): number {
    return this.#kinds.length;
  }

  #note({ closedAt, pnl }: Part, kind: number): void {
    this.#times.push(closedAt);
    this.#amounts.push(pnl);
    this.#kinds.push(kind);
  }
}
