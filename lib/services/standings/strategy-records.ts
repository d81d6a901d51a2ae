import { database } from '../../db/database';
import type { FamilyRow } from '../../db/desk/families';
import type { StrategyRow } from '../../db/desk/strategies';
import { dayResultsOf, dayTalliesOf } from '../../db/tallies/tallies';
import { DailyResults } from '../../domain/tallies/daily-results';
import { DayIndex } from '../../domain/tallies/day-index';
import type { RecordTally } from '../../domain/tallies/history';
import type { DaySpan } from '../../domain/time/period';
import { allOf } from '../../domain/tallies/selection';
import type { BreakEvenView } from '../../domain/ledger/strategy';
import type { Stage } from '../../domain/ledger/trade';
import { giveWay } from '../../domain/turns';
import { Assessment } from './assessment';

/** A strategy and its tallies at one version. Whatever is read or worked out for it is kept. */
export class StrategyRecords {
  readonly tallies: Partial<Record<Stage, RecordTally>> = {};
  readonly #allTime: Record<BreakEvenView, Partial<Record<Stage, Assessment>>> = { own: {}, even: {} };
  readonly #days: Partial<Record<Stage, DayIndex>> = {};
  readonly #results: Partial<Record<Stage, DailyResults>> = {};

  constructor(
    readonly strategy: StrategyRow,
    readonly family?: FamilyRow,
  ) {}

  /** Undefined if the record's days must be read first, which an all-time view never needs. */
  inMemory(stage: Stage, span: DaySpan, view: BreakEvenView): Assessment | undefined {
    const tally = this.tallies[stage];
    const { first, last } = span;
    if (!tally || (first <= tally.history.firstDay && tally.history.lastDay <= last)) {
      return (this.#allTime[view][stage] ??= new Assessment(this, stage, allOf(tally), view));
    }
    const selected = this.#days[stage]?.select(span);
    return selected && new Assessment(this, stage, selected, view);
  }

  async over(stage: Stage, span: DaySpan, view: BreakEvenView): Promise<Assessment> {
    const ready = this.inMemory(stage, span, view);
    if (ready) return ready;
    await this.loadDays(stage);
    return this.over(stage, span, view);
  }

  /** Undefined if it has no trades at that stage. */
  async loadDays(stage: Stage): Promise<DayIndex | undefined> {
    if (this.#days[stage] || !this.tallies[stage]) return this.#days[stage];
    await giveWay();
    const days = await dayTalliesOf(database().read, { strategyId: this.strategy.id, stage });
    await giveWay();
    return (this.#days[stage] = new DayIndex(days));
  }

  /** Undefined if it has no trades at that stage. */
  async loadResults(stage: Stage): Promise<DailyResults | undefined> {
    if (this.#results[stage] || !this.tallies[stage]) return this.#results[stage];
    await giveWay();
    const days = await dayResultsOf(database().read, { strategyId: this.strategy.id, stage });
    return (this.#results[stage] = new DailyResults(days));
  }
}
