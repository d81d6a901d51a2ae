import type { DeskRow, Write } from '../../db/database';
import { markChanged } from '../../db/desk/strategies';
import { effectWrite, type EffectRow } from '../../db/ledger/effect-rows';
import { entryWrites, insertChanges, type LastIds } from '../../db/ledger/ledger-rows';
import { runBulks, type Bulk, type Renumbering } from '../../db/sql';
import { tallyWrites } from '../../db/tallies/tallies';
import type { Strategy } from '../../domain/ledger/strategy';
import { calendarOf } from '../../domain/time/calendar';
import { signedBy } from '../access/authorship';
import { effectsOf } from '../review/effects';
import { Ledger, type Change } from './ledger';
import { talliesAfter } from './tallies-after';

/** Every row that some postings lead to, ready to be written. It holds for as long as its strategies do not change. */
export interface Draft {
  /** Where the ledger ended when it was drafted. Its own rows are numbered on from there. */
  start: LastIds;
  changes: Change[];
  entryCount: number;
  strategyIds: number[];
  writes: Bulk[];
}

/** Whatever follows from a posting is listed here. */
export async function draftOf({ db, start, posted }: Ledger, { timeZone }: DeskRow): Promise<Draft> {
  const entries = posted.flatMap(({ postings }) => postings.map(({ add }) => add).filter((add) => add !== undefined));
  const reversals = posted.flatMap(({ changeId, postings }) =>
    postings.flatMap(({ reverse, add }) =>
      reverse ? { entryId: reverse.id, tradeId: reverse.tradeId, changeId, replacementId: add?.id ?? null } : [],
    ),
  );
  const tallies = await talliesAfter(db, calendarOf(timeZone), posted);
  const effects: EffectRow[][] = [];
  for (const one of posted) effects.push(await effectsOf(db, one));
  return {
    start,
    changes: [...new Set(posted.map(({ change }) => change))],
    entryCount: entries.length,
    strategyIds: [...new Set(tallies.map(({ strategyId }) => strategyId))],
    writes: [...entryWrites(entries, reversals), ...tallyWrites(tallies), effectWrite(effects.flat())],
  };
}

const UNMOVED: Renumbering = { after: 0, by: 0 };

/** Writes drafts to the end of the ledger, moving their ids past whatever has been written since they were drafted. */
export class DraftWriter {
  /** Where the ledger ends now. */
  readonly last: LastIds;
  readonly #changeIds = new Map<Change, number>();

  constructor(
    private readonly write: Write,
    last: LastIds,
    /** For strategies that were planned with the drafts, and have since been given their real ids. */
    private readonly strategies: Renumbering = UNMOVED,
  ) {
    this.last = { ...last };
  }

  /** Records a change the first time that it is asked for. One change may be spread over many drafts. */
  async idsOf(changes: readonly Change[]): Promise<number[]> {
    const fresh = changes.filter((change) => !this.#changeIds.has(change));
    const rows = fresh.map((change) => {
      this.#changeIds.set(change, ++this.last.change);
      return { id: this.last.change, kind: change.kind, reason: change.reason ?? null, ...signedBy(change.actor) };
    });
    await insertChanges(this.write.db, rows);
    return changes.map((change) => this.#changeIds.get(change) as number);
  }

  strategyIdOf(drafted: number): number {
    return drafted > this.strategies.after ? drafted + this.strategies.by : drafted;
  }

  async save({ start, changes, entryCount, strategyIds, writes }: Draft): Promise<void> {
    const [firstChangeId] = await this.idsOf(changes);
    if (firstChangeId === undefined) return;
    const entry = { after: start.entry, by: this.last.entry - start.entry };
    await runBulks(this.write.db, writes, {
      ...Object.fromEntries(
        ['id', 'tradeId', 'entryId', 'replacementId', 'reversedId', 'addedId'].map((name) => [name, entry]),
      ),
      changeId: { after: start.change, by: firstChangeId - start.change - 1 },
      strategyId: this.strategies,
    });
    this.last.entry += entryCount;
    await markChanged(
      this.write,
      strategyIds.map((id) => this.strategyIdOf(id)),
    );
  }
}

/** Posts and saves under the lock, for a write that is too small to be worth drafting ahead. */
export async function withLedger<T>(
  write: Write,
  work: (ledger: Ledger) => Promise<T>,
  strategies?: readonly Strategy[],
): Promise<T> {
  const ledger = await Ledger.open(write.db, strategies);
  const result = await work(ledger);
  await new DraftWriter(write, ledger.start).save(await draftOf(ledger, write.desk));
  return result;
}

const ROWS_A_DRAFT = 10_000;

/** Whole records, in groups large enough to share their queries and small enough to keep memory down. */
export function inDraftSizes<T>(
  records: readonly T[],
  rowsIn: (record: T) => number,
  size: number = ROWS_A_DRAFT,
): T[][] {
  const groups: T[][] = [];
  let rows = Infinity;
  for (const record of records) {
    if (rows >= size) {
      groups.push([]);
      rows = 0;
    }
    groups.at(-1)?.push(record);
    rows += rowsIn(record);
  }
  return groups;
}
