import type { Queries } from '../../db/database';
import type { RecordId } from '../../db/ledger/entries';
import { entriesNotAmendedByHand } from '../../db/ledger/imported-entries';
import { knownEntriesByExternalId } from '../../db/ledger/known-entries';
import type { BadRow } from '../../domain/import';
import type { Entry, TradeFacts } from '../../domain/ledger/trade';
import { quote } from '../../importers/problems';
import type { TradeRow } from '../../importers/trade-row';
import { KnownRecord } from './known-record';
import type { Match } from './matched-rows';
import { lacksTimeOfDay } from '../../domain/matching/near-trade';
import { sameClock, sameInstant, sameValues } from '../../domain/matching/same-trade';

interface Sorted {
  fresh: TradeRow[];
  duplicates: TradeRow[];
  changed: Match[];
  /** Each is also among the fresh rows or the duplicates. */
  lookAlikes: Match[];
  bad: BadRow[];
}

function idKey({ strategyId, stage, externalId }: Pick<TradeFacts, 'strategyId' | 'stage' | 'externalId'>): string {
  return `${strategyId} ${stage} ${externalId}`;
}

function repeats(known: TradeFacts, row: TradeFacts): boolean {
  return sameValues(known, row) && (sameClock(known, row) || sameInstant(known, row));
}

/** Sorts a file's rows into new trades, ones that are or may be stored already, and known ids with new values. */
export class Sorter {
  readonly #records = new Map<string, KnownRecord>();
  readonly #matched = new Set<number>();

  constructor(
    private readonly db: Queries,
    /** The last entry from before this import. */
    private readonly lastId: number,
    private readonly mayHaveTrades: (record: RecordId) => boolean,
  ) {}

  /** Earlier batches must be flushed, since that is how an id repeated within the file is found. */
  async sort(rows: readonly TradeRow[], lookAlikesAs: 'fresh' | 'duplicates'): Promise<Sorted> {
    const sorted: Sorted = { fresh: [], duplicates: [], changed: [], lookAlikes: [], bad: [] };
    const byId = await this.#versionsOf(rows);
    const unknown: { row: TradeRow; at: number; known: KnownRecord | undefined }[] = [];
    const altered: { row: TradeRow; entryId: number }[] = [];
    for (const [at, row] of rows.entries()) {
      const { externalId } = row.facts;
      const key = externalId === null ? undefined : idKey(row.facts);
      const versions = key === undefined ? undefined : byId.get(key);
      const latest = versions?.at(-1);
      if (!versions || !latest) {
        const known = this.#knownRecord(row.facts);
        if (known && !known.covers(row.facts.closedAt)) await known.load(this.db, row.facts.closedAt);
        if (known?.claimSame(row.facts)) sorted.duplicates.push(row);
        else unknown.push({ row, at, known });
        if (key !== undefined) byId.set(key, [row.facts]);
      } else if (versions.some((version) => repeats(version, row.facts))) {
        if ('id' in latest) this.#matched.add(latest.tradeId);
        sorted.duplicates.push(row);
      } else if (!('id' in latest) || latest.id > this.lastId || this.#matched.has(latest.tradeId)) {
        const problem = `${quote(externalId ?? '')} is also the id of an earlier row with other values. Give each trade its own id, or map the column as position_id`;
        sorted.bad.push({ line: row.line, column: 'id', problem });
      } else {
        this.#matched.add(latest.tradeId);
        altered.push({ row, entryId: latest.id });
      }
    }

    // Only now, so that a row cannot take the trade that a later one repeats exactly.
    for (const { row, at, known } of unknown) {
      const entry = known?.claimLookAlike(
        row.facts,
        lacksTimeOfDay(row.facts, rows[at - 1]?.facts, rows[at + 1]?.facts),
      );
      if (entry) sorted.lookAlikes.push({ row, entry });
      sorted[entry ? lookAlikesAs : 'fresh'].push(row);
    }

    // A trade that a person has corrected, moved or voided stays as they left it.
    const untouched = await entriesNotAmendedByHand(
      this.db,
      altered.map(({ entryId }) => entryId),
    );
    for (const { row, entryId } of altered) {
      const entry = untouched.get(entryId);
      if (entry) sorted.changed.push({ row, entry });
      else sorted.duplicates.push(row);
    }
    return sorted;
  }

  /** Oldest first. A row of this batch, which has no entry yet, is added as its bare facts. */
  async #versionsOf(rows: readonly TradeRow[]): Promise<Map<string, (Entry | TradeFacts)[]>> {
    const ids = rows.filter(({ facts }) => facts.externalId !== null).map(({ facts }) => facts);
    const byId = new Map<string, (Entry | TradeFacts)[]>();
    for (const entry of (await knownEntriesByExternalId(this.db, ids)).sort((x, y) => x.id - y.id)) {
      byId.set(idKey(entry), [...(byId.get(idKey(entry)) ?? []), entry]);
    }
    return byId;
  }

  #knownRecord({ strategyId, stage }: RecordId): KnownRecord | undefined {
    if (!this.mayHaveTrades({ strategyId, stage })) return undefined;
    const key = `${strategyId} ${stage}`;
    const known = this.#records.get(key) ?? new KnownRecord({ strategyId, stage }, this.lastId, this.#matched);
    this.#records.set(key, known);
    return known;
  }
}
