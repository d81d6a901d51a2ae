import type { Calendar } from '../time/calendar';
import type { Money } from '../money/money';
import type { Part, Position } from '../ledger/position';
import { countPosition, countTrade, emptyTally, TallySheet, type Sign, type Tally } from './tally';
import { OUTCOMES, type Outcome } from '../ledger/trade';

// An item's kind is its position's outcome, counted from 1, plus this if it is a trade. Most items are both.
const TRADE = 4;

/**
 * Changes to one record's tallies, totalled at once but sorted into days only when asked. An import touches
 * hundreds of thousands of days, which as objects would take several times the memory of these three lists.
 */
export class TallyJournal {
  readonly total: Tally = emptyTally();
  readonly #running: Counter = {
    countTrade: (trade, sign) => countTrade(this.total, trade, sign),
    countPosition: (position, sign) => countPosition(this.total, position, sign),
  };
  readonly #times: number[] = [];
  readonly #amounts: (Money | null)[] = [];
  /** Negative where the item is taken away. */
  readonly #kinds: number[] = [];

  /** With an outcome, the trade is a whole position too. */
  countTrade(trade: Part, outcome: Outcome | undefined, sign: Sign): void {
    this.#note(trade, sign * (TRADE + codeOf(outcome)));
  }

  countPosition(position: Position, sign: Sign): void {
    this.#note(position, sign * codeOf(position.outcome));
  }

  byDay(calendar: Calendar): TallySheet {
    const sheet = new TallySheet(calendar);
    const timeAt = (index: number): number => this.#times[index] as number;
    for (const index of [...this.#times.keys()].sort((x, y) => timeAt(x) - timeAt(y)))
      replay(sheet, timeAt(index), this.#amounts[index] ?? null, this.#kinds[index] as number);
    return sheet;
  }

  get length(): number {
    return this.#kinds.length;
  }

  #note({ closedAt, pnl }: Part, kind: number): void {
    replay(this.#running, closedAt, pnl, kind);
    this.#times.push(closedAt);
    this.#amounts.push(pnl);
    this.#kinds.push(kind);
  }
}

type Counter = Pick<TallySheet, 'countTrade' | 'countPosition'>;

function codeOf(outcome: Outcome | undefined): number {
  return outcome ? OUTCOMES.indexOf(outcome) + 1 : 0;
}

function replay(counter: Counter, closedAt: number, pnl: Money | null, kind: number): void {
  const [sign, code] = [kind > 0 ? 1 : -1, Math.abs(kind) % TRADE] as const;
  if (Math.abs(kind) >= TRADE) counter.countTrade({ outcome: null, pnl, closedAt }, sign);
  if (code > 0) counter.countPosition({ outcome: OUTCOMES[code - 1] as Outcome, pnl, closedAt }, sign);
}
