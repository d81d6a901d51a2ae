import type { Write } from '../../db/database';
import { markChanged } from '../../db/desk/strategies';
import type { RecordId } from '../../db/ledger/entries';
import { talliesOf } from '../../db/tallies/tallies';
import type { RecordTally } from '../../domain/tallies/history';
import type { Position } from '../../domain/ledger/position';
import type { Strategy } from '../../domain/ledger/strategy';
import type { Sign, Tally } from '../../domain/tallies/tally';
import { TallyJournal } from '../../domain/tallies/tally-journal';
import { outcomeOf, type Entry, type Stage } from '../../domain/ledger/trade';
import { saveTallies, totalOf, type PendingRecord } from './save-tallies';

interface Included {
  strategy: Strategy;
  stored: Partial<Record<Stage, RecordTally>>;
  pending: Partial<Record<Stage, PendingRecord>>;
}

const COUNTS_PER_SAVE = 10_000;

/** What a transaction has done to the tallies so far. It is written once, however many trades it holds. */
export class PendingTallies {
  readonly #strategies = new Map<number, Included>();
  readonly #records: PendingRecord[] = [];

  constructor(private readonly write: Write) {}

  async include(strategies: Iterable<Strategy>): Promise<void> {
    const fresh = [...strategies].filter(({ id }) => !this.#strategies.has(id));
    for (const strategy of fresh) this.#strategies.set(strategy.id, { strategy, stored: {}, pending: {} });
    for (const tally of await talliesOf(
      this.write.db,
      fresh.map(({ id }) => id),
    )) {
      this.#included(tally).stored[tally.stage] = tally;
    }
  }

  strategyOf(record: RecordId): Strategy {
    return this.#included(record).strategy;
  }

  /** The record's totals with everything posted so far. */
  current(record: RecordId): Tally {
    const { stored, pending } = this.#included(record);
    return totalOf(stored[record.stage], pending[record.stage]?.change.total);
  }

  /** A trade with no position id is counted as a position too. */
  countTrade(trade: Entry, sign: Sign): void {
    const pending = this.#pending(trade);
    const outcome = trade.positionId === null ? outcomeOf(trade, this.strategyOf(trade).scratchBand) : undefined;
    pending.change.countTrade(trade, outcome, sign);
    pending.earliestClose = Math.min(pending.earliestClose, trade.closedAt);
    pending.isAmended ||= sign === -1 || trade.id !== trade.tradeId;
  }

  countPosition(record: RecordId, position: Position, sign: Sign): void {
    this.#pending(record).change.countPosition(position, sign);
  }

  async save(): Promise<void> {
    let batch: PendingRecord[] = [];
    let counts = 0;
    for (const record of this.#records) {
      batch.push(record);
      counts += record.change.length;
      if (counts < COUNTS_PER_SAVE && record !== this.#records.at(-1)) continue;
      await saveTallies(this.write, batch);
      [batch, counts] = [[], 0];
    }
    await markChanged(
      this.write,
      this.#records.map(({ strategyId }) => strategyId),
    );
  }

  #included({ strategyId }: RecordId): Included {
    const included = this.#strategies.get(strategyId);
    if (!included) throw new Error(`Strategy ${strategyId} was not included before its trades were posted`);
    return included;
  }

  #pending({ strategyId, stage }: RecordId): PendingRecord {
    const { stored, pending } = this.#included({ strategyId, stage });
    if (!pending[stage]) {
      const change = new TallyJournal();
      pending[stage] = { strategyId, stage, stored: stored[stage], change, earliestClose: Infinity, isAmended: false };
      this.#records.push(pending[stage]);
    }
    return pending[stage];
  }
}
