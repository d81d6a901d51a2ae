import type { Write } from '../../db/database';
import { partsOfPositions } from '../../db/ledger/entries';
import { insertLedgerRows, lastIds, type LastIds, type LedgerRows } from '../../db/ledger/ledger-rows';
import { refreshStatistics } from '../../db/sql';
import type { Actor } from '../../domain/permissions';
import { checkParts, positionKey, positionOf } from '../../domain/ledger/position';
import type { Strategy } from '../../domain/ledger/strategy';
import type { Sign } from '../../domain/tallies/tally';
import { checkFacts, entryOf, type ChangeKind, type Entry, type TradeFacts } from '../../domain/ledger/trade';
import { signedBy } from '../access/authorship';
import { Effects } from './effects';
import { PendingTallies } from './pending-tallies';

/** Who is writing and why. Everything posted with the same object is one change. */
export interface Change {
  actor: Actor;
  kind: ChangeKind;
  reason?: string;
}

/** A new trade adds, a void reverses, and a correction or move does both. */
export interface Posting {
  reverse?: Entry;
  add?: TradeFacts;
}

/** The only writer of the ledger. It appends rows and keeps the tallies in step, in the caller's transaction. */
export class Ledger {
  readonly tallies: PendingTallies;
  readonly #effects: Effects;
  readonly #changeIds = new Map<Change, number>();
  #rowsSaved = 0;
  #nextRefresh = 5000;
  #unsaved: LedgerRows = { changes: [], entries: [], reversals: [] };

  private constructor(
    private readonly write: Write,
    private readonly last: LastIds,
  ) {
    this.tallies = new PendingTallies(write);
    this.#effects = new Effects(this.tallies);
  }

  static async use<T>(write: Write, work: (ledger: Ledger) => Promise<T>): Promise<T> {
    const ledger = new Ledger(write, await lastIds(write.db));
    const result = await work(ledger);
    await ledger.flush();
    await ledger.tallies.save();
    await ledger.#effects.save(write.db);
    return result;
  }

  get lastEntryId(): number {
    return this.last.entry;
  }

  /** Strategies must be included before their trades are posted. */
  include(strategies: Iterable<Strategy>): Promise<void> {
    return this.tallies.include(strategies);
  }

  /** Returns the entries added. If a posting is refused, none of them has any effect. */
  async post(change: Change, postings: readonly Posting[]): Promise<Entry[]> {
    const now = Date.now();
    for (const { add } of postings) if (add) checkFacts(add, now);
    const positions = await this.#positionsAround(postings);

    const changeId = this.idOf(change);
    const posted = postings.map(({ reverse, add }) => ({ reverse, add: add && this.#entryOf(add, changeId, reverse) }));
    const noteEffects = this.#effects.watch(changeId, change.kind, posted, now);
    for (const { before, after } of positions) {
      this.#countPosition(before, -1);
      this.#countPosition(after, 1);
    }
    for (const { reverse, add } of posted) {
      if (reverse) {
        this.tallies.countTrade(reverse, -1);
        this.#unsaved.reversals.push({
          entryId: reverse.id,
          tradeId: reverse.tradeId,
          changeId,
          replacementId: add?.id ?? null,
        });
      }
      if (add) {
        this.tallies.countTrade(add, 1);
        this.#unsaved.entries.push(add);
      }
    }
    noteEffects();
    return posted.flatMap(({ add }) => add ?? []);
  }

  /** Rows are held back to be inserted in bulk; this makes them visible to queries in the transaction. */
  async flush(): Promise<void> {
    const rows = this.#unsaved;
    this.#unsaved = { changes: [], entries: [], reversals: [] };
    await insertLedgerRows(this.write.db, rows);
    this.#rowsSaved += rows.entries.length + rows.reversals.length;
    if (this.#rowsSaved < this.#nextRefresh) return;
    await refreshStatistics(this.write.db, ['Entry', 'Reversal']);
    this.#nextRefresh = 4 * this.#rowsSaved;
  }

  /** The parts of each position that the postings touch, as they are and as they will be. */
  async #positionsAround(postings: readonly Posting[]): Promise<{ before: TradeFacts[]; after: TradeFacts[] }[]> {
    const touched: TradeFacts[] = [];
    for (const { reverse, add } of postings) {
      if (reverse?.positionId) touched.push(reverse);
      if (add?.positionId) touched.push(add);
    }
    if (touched.length === 0) return [];
    await this.flush();
    const reversed = new Set(postings.map(({ reverse }) => reverse?.id));
    const positions = new Map<string, { before: TradeFacts[]; after: TradeFacts[] }>();
    for (const [key, before] of await partsOfPositions(this.write.db, touched)) {
      positions.set(key, { before, after: before.filter(({ id }) => !reversed.has(id)) });
    }
    for (const { add } of postings) if (add?.positionId) positions.get(positionKey(add))?.after.push(add);
    for (const { after } of positions.values()) if (after[0]?.positionId) checkParts(after[0].positionId, after);
    return [...positions.values()];
  }

  #entryOf(facts: TradeFacts, changeId: number, replaced: Entry | undefined): Entry {
    const id = ++this.last.entry;
    return entryOf(id, replaced?.tradeId ?? id, changeId, facts);
  }

  #countPosition(parts: readonly TradeFacts[], sign: Sign): void {
    const [first] = parts;
    if (first) this.tallies.countPosition(first, positionOf(parts, this.tallies.strategyOf(first).scratchBand), sign);
  }

  /** Records the change, the first time that it is asked for. */
  idOf(change: Change): number {
    let id = this.#changeIds.get(change);
    if (id === undefined) {
      this.#changeIds.set(change, (id = ++this.last.change));
      const { actor, kind, reason = null } = change;
      this.#unsaved.changes.push({ id, kind, reason, ...signedBy(actor) });
    }
    return id;
  }
}
