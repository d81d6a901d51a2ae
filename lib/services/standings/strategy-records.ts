import { setImmediate as nextTurn } from 'node:timers/promises';
import { database } from '../../db/database';
import type { StrategyRow } from '../../db/strategies';
import { dayTalliesOf } from '../../db/tallies';
import { summarise, type RecordTally } from '../../domain/history';
import { daysOf, within, type Period } from '../../domain/period';
import type { DayTally } from '../../domain/tally';
import type { Stage } from '../../domain/trade';
import { Assessment } from './assessment';

/** A strategy and its tallies at one version. Whatever is read or worked out for it is kept. */
export class StrategyRecords {
  readonly tallies: Partial<Record<Stage, RecordTally>> = {};
  readonly #allTime: Partial<Record<Stage, Assessment>> = {};
  readonly #days: Partial<Record<Stage, DayTally[]>> = {};

  constructor(readonly strategy: StrategyRow) {}

  /** Undefined if the record's days must be read first, which an all-time view never needs. */
  inMemory(stage: Stage, period: Period): Assessment | undefined {
    const tally = this.tallies[stage];
    const { first, last } = daysOf(period);
    if (!tally || (first <= tally.history.firstDay && tally.history.lastDay <= last)) {
      const whole = tally ?? summarise([]);
      return (this.#allTime[stage] ??= new Assessment(this, stage, whole, () => whole));
    }
    const days = this.#days[stage] && within(period, this.#days[stage]);
    if (!days) return undefined;
    const counts = { wins: 0, losses: 0 };
    for (const { wins, losses } of days) {
      counts.wins += wins;
      counts.losses += losses;
    }
    return new Assessment(this, stage, counts, () => summarise(days));
  }

  async over(stage: Stage, period: Period): Promise<Assessment> {
    const ready = this.inMemory(stage, period);
    if (ready) return ready;
    this.#days[stage] = await dayTalliesOf(database().read, { strategyId: this.strategy.id, stage });
    // SQLite answers on this thread, so other requests get their turn between strategies.
    await nextTurn();
    return this.over(stage, period);
  }
}
