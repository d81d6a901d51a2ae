import type { Queries } from '../../db/database';
import { strategiesById } from '../../db/desk/strategies';
import { partsOfPositions, type RecordId } from '../../db/ledger/entries';
import { lastIds, type LastIds } from '../../db/ledger/ledger-rows';
import { talliesOf } from '../../db/tallies/tallies';
import { checkParts, positionKey, positionOf, type Position } from '../../domain/ledger/position';
import type { Strategy } from '../../domain/ledger/strategy';
import {
  checkFacts,
  entryOf,
  type ChangeKind,
  type Entry,
  type Stage,
  type TradeFacts,
} from '../../domain/ledger/trade';
import { requireWithinLimit, type Actor } from '../../domain/permissions';
import type { RecordTally } from '../../domain/tallies/history';
import { copyOfTally, countPosition, countTrade, type Tally } from '../../domain/tallies/tally';

/** Who is writing and why. Everything posted with the same object is one change. */
export interface Change {
  actor: Actor;
  kind: ChangeKind;
  reason?: string;
  /** A move of a whole record, which the review lists as a merge and not as amendments. */
  isMerge?: boolean;
}

/** A new trade adds, a void reverses, and a correction or move does both. */
export interface Posting<Added = TradeFacts> {
  reverse?: Entry;
  add?: Added;
}

/** What one call of `post` did to one record. */
export interface RecordChange extends RecordId {
  strategy: Strategy;
  /** As the database has it, with nothing posted. */
  stored: RecordTally | undefined;
  before: Tally;
  after: Tally;
  trades: Record<'added' | 'removed', Entry[]>;
  positions: Record<'added' | 'removed', Position[]>;
}

export interface Posted {
  change: Change;
  changeId: number;
  postings: Posting<Entry>[];
  records: RecordChange[];
}

interface Book {
  strategy: Strategy;
  stored: Partial<Record<Stage, RecordTally>>;
  /** With everything posted so far. */
  sums: Partial<Record<Stage, Tally>>;
}

/** Checks, numbers and counts postings against the ledger as `db` sees it. It only reads: see draft.ts for the writing. */
export class Ledger {
  readonly posted: Posted[] = [];
  readonly #next: LastIds;
  readonly #changeIds = new Map<Change, number>();
  readonly #books = new Map<number, Book>();
  /** The current parts of each position that a posting has touched, by `positionKey`. */
  readonly #parts = new Map<string, Entry[]>();

  private constructor(
    readonly db: Queries,
    /** Where the stored ledger ends. */
    readonly start: LastIds,
  ) {
    this.#next = { ...start };
  }

  /** Strategies that are given need not be read again, and need not be stored yet. */
  static async open(db: Queries, strategies: readonly Strategy[] = []): Promise<Ledger> {
    const ledger = new Ledger(db, await lastIds(db));
    await ledger.#openBooks(strategies);
    return ledger;
  }

  /** The record's sums, with everything posted so far. */
  async sumsOf(record: RecordId): Promise<Tally> {
    await this.#load([record.strategyId]);
    return this.#sumsOf(record);
  }

  /** If a posting is refused, none of them has any effect. */
  async post(change: Change, given: readonly Posting[]): Promise<Posted> {
    const now = Date.now();
    const changeId = this.#changeIds.get(change) ?? this.#next.change + 1;
    let entryId = this.#next.entry;
    const postings = given.map(({ reverse, add }) => {
      if (add) checkFacts(add, now);
      return { reverse, add: add && entryOf(++entryId, reverse?.tradeId ?? entryId, changeId, add) };
    });
    const removed = postings.map(({ reverse }) => reverse).filter((entry) => entry !== undefined);
    const added = postings.map(({ add }) => add).filter((entry) => entry !== undefined);
    const strategyIds = [...new Set([...removed, ...added].map(({ strategyId }) => strategyId))];
    await this.#load(strategyIds);
    // Every trade passes here, so no use case can lead a limited token to another strategy.
    for (const id of strategyIds) requireWithinLimit(change.actor, 'writeTrades', this.#books.get(id)?.strategy);
    const positions = await this.#positionsAfter(removed, added);

    // Nothing can be refused from here on.
    this.#changeIds.set(change, changeId);
    Object.assign(this.#next, { change: Math.max(changeId, this.#next.change), entry: entryId });
    const posted = { change, changeId, postings, records: this.#count(removed, added, positions) };
    this.posted.push(posted);
    return posted;
  }

  async #load(strategyIds: readonly number[]): Promise<void> {
    const unknown = [...new Set(strategyIds)].filter((id) => !this.#books.has(id));
    if (unknown.length > 0) await this.#openBooks(await strategiesById(this.db, unknown));
  }

  async #openBooks(strategies: readonly Strategy[]): Promise<void> {
    for (const strategy of strategies) this.#books.set(strategy.id, { strategy, stored: {}, sums: {} });
    const ids = new Set(strategies.map(({ id }) => id));
    for (const tally of await talliesOf(this.db, [...ids])) this.#bookOf(tally).stored[tally.stage] = tally;
  }

  #bookOf({ strategyId }: RecordId): Book {
    return this.#books.get(strategyId) as Book;
  }

  #sumsOf(record: RecordId): Tally {
    const { stored, sums } = this.#bookOf(record);
    return (sums[record.stage] ??= copyOfTally(stored[record.stage]));
  }

  /** The parts that each position touched will have, by `positionKey`. */
  async #positionsAfter(removed: readonly Entry[], added: readonly Entry[]): Promise<Map<string, Entry[]>> {
    const parts = [...removed, ...added].filter(({ positionId }) => positionId !== null);
    // A record with no stored tally has no current trade, and so no part to look for.
    const unread = parts.filter((part) => this.#bookOf(part).stored[part.stage] && !this.#parts.has(positionKey(part)));
    for (const [key, stored] of await partsOfPositions(this.db, unread)) this.#parts.set(key, stored);

    const reversed = new Set(removed.map(({ id }) => id));
    const after = new Map<string, Entry[]>();
    for (const part of parts) {
      const key = positionKey(part);
      const kept = after.get(key) ?? this.#parts.get(key)?.filter(({ id }) => !reversed.has(id)) ?? [];
      if (!reversed.has(part.id)) kept.push(part);
      after.set(key, kept);
    }
    for (const kept of after.values()) if (kept[0]?.positionId) checkParts(kept[0].positionId, kept);
    return after;
  }

  #count(removed: readonly Entry[], added: readonly Entry[], positions: Map<string, Entry[]>): RecordChange[] {
    const records = new Map<Tally, RecordChange>();
    const recordOf = (trade: Entry): RecordChange => {
      const before = this.#sumsOf(trade);
      let record = records.get(before);
      if (!record) records.set(before, (record = noChange(this.#bookOf(trade), trade.stage, before)));
      return record;
    };
    const countParts = (parts: readonly Entry[], side: Side): void => {
      if (!parts[0]) return;
      const record = recordOf(parts[0]);
      const position = positionOf(parts, record.strategy.scratchBand);
      record.positions[side].push(position);
      countPosition(record.after, position, SIGNS[side]);
    };

    for (const [side, trades] of [
      ['removed', removed],
      ['added', added],
    ] as const) {
      for (const trade of trades) {
        const record = recordOf(trade);
        record.trades[side].push(trade);
        countTrade(record.after, trade, SIGNS[side]);
        // A trade with no position id is a position by itself.
        if (trade.positionId === null) countParts([trade], side);
      }
    }
    for (const [key, parts] of positions) {
      countParts(this.#parts.get(key) ?? [], 'removed');
      countParts(parts, 'added');
      this.#parts.set(key, parts);
    }
    for (const record of records.values()) this.#bookOf(record).sums[record.stage] = record.after;
    return [...records.values()];
  }
}

const SIGNS = { added: 1, removed: -1 } as const;
type Side = keyof typeof SIGNS;

function noChange({ strategy, stored }: Book, stage: Stage, before: Tally): RecordChange {
  return {
    strategyId: strategy.id,
    stage,
    strategy,
    stored: stored[stage],
    before,
    after: copyOfTally(before),
    trades: { added: [], removed: [] },
    positions: { added: [], removed: [] },
  };
}
