import type { Write } from '../../db/database';
import { pageOfEntries, type RecordId } from '../../db/entries';
import { markChanged } from '../../db/strategies';
import {
  dayTalliesAt,
  saveDayTallies,
  saveRecordTallies,
  talliesOf,
  type DayTallyRow,
  type RecordTallyRow,
} from '../../db/tallies';
import { calendarOf } from '../../domain/calendar';
import type { Money } from '../../domain/money';
import type { Position } from '../../domain/position';
import type { Strategy } from '../../domain/strategy';
import { addTo, emptyTally, TallySheet, type RecordTally, type Sign, type Tally } from '../../domain/tally';
import type { Stage, TradeFacts } from '../../domain/trade';

interface Included {
  scratchBand: Money;
  stored: Partial<Record<Stage, RecordTally>>;
  pending: Partial<Record<Stage, PendingRecord>>;
}

interface PendingRecord extends RecordId {
  stored: RecordTally | undefined;
  change: TallySheet;
  latestAdded: number;
  hasReversals: boolean;
}

const DAYS_PER_SAVE = 20_000;

/** What a transaction has done to the tallies so far. It is written once, however many trades it holds. */
export class PendingTallies {
  readonly #strategies = new Map<number, Included>();
  readonly #records: PendingRecord[] = [];

  constructor(private readonly write: Write) {}

  async include(strategies: Iterable<Strategy>): Promise<void> {
    const fresh = [...strategies].filter(({ id }) => !this.#strategies.has(id));
    for (const { id, scratchBand } of fresh) this.#strategies.set(id, { scratchBand, stored: {}, pending: {} });
    for (const tally of await talliesOf(
      this.write.db,
      fresh.map(({ id }) => id),
    )) {
      this.#included(tally).stored[tally.stage] = tally;
    }
  }

  scratchBandOf(record: RecordId): Money {
    return this.#included(record).scratchBand;
  }

  /** The record's totals with everything posted so far. */
  current(record: RecordId): Tally {
    const { stored, pending } = this.#included(record);
    const sum = emptyTally();
    for (const part of [stored[record.stage], pending[record.stage]?.change.total]) if (part) addTo(sum, part);
    return sum;
  }

  countTrade(trade: TradeFacts, sign: Sign): void {
    const pending = this.#pending(trade);
    pending.change.countTrade(trade, sign);
    if (sign === 1) pending.latestAdded = Math.max(pending.latestAdded, trade.closedAt);
    else pending.hasReversals = true;
  }

  countPosition(record: RecordId, position: Position, sign: Sign): void {
    this.#pending(record).change.countPosition(position, sign);
  }

  async save(): Promise<void> {
    let batch: PendingRecord[] = [];
    let days = 0;
    for (const record of this.#records) {
      batch.push(record);
      days += record.change.days.size;
      if (days < DAYS_PER_SAVE && record !== this.#records.at(-1)) continue;
      await this.#saveRecords(batch);
      [batch, days] = [[], 0];
    }
    await markChanged(
      this.write,
      this.#records.map(({ strategyId }) => strategyId),
    );
  }

  async #saveRecords(records: readonly PendingRecord[]): Promise<void> {
    const { db } = this.write;
    const daysOf = ({ strategyId, stage, change }: PendingRecord): DayTallyRow[] =>
      [...change.days].map(([day, tally]) => ({ strategyId, stage, day, ...tally }));
    for (const stored of await dayTalliesAt(db, records.filter((record) => record.stored).flatMap(daysOf))) {
      const changed = this.#pending(stored).change.days.get(stored.day);
      if (changed) addTo(changed, stored);
    }
    await saveDayTallies(db, records.flatMap(daysOf));

    const totals: RecordTallyRow[] = [];
    for (const record of records) {
      const { strategyId, stage } = record;
      totals.push({ strategyId, stage, ...this.current(record), lastClosedAt: await this.#lastClosedAt(record) });
    }
    await saveRecordTallies(db, totals);
  }

  async #lastClosedAt(record: PendingRecord): Promise<number> {
    if (!record.hasReversals) return Math.max(record.stored?.lastClosedAt ?? 0, record.latestAdded);
    const [latest] = await pageOfEntries(this.write.db, record, { show: 'current', order: 'newest', limit: 1 });
    return latest?.closedAt ?? 0;
  }

  #included({ strategyId }: RecordId): Included {
    const included = this.#strategies.get(strategyId);
    if (!included) throw new Error(`Strategy ${strategyId} was not included before its trades were posted`);
    return included;
  }

  #pending({ strategyId, stage }: RecordId): PendingRecord {
    const { stored, pending } = this.#included({ strategyId, stage });
    if (!pending[stage]) {
      const change = new TallySheet(calendarOf(this.write.desk.timeZone));
      pending[stage] = { strategyId, stage, stored: stored[stage], change, latestAdded: 0, hasReversals: false };
      this.#records.push(pending[stage]);
    }
    return pending[stage];
  }
}
