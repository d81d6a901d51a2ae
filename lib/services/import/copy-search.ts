import type { Queries } from '../../db/database';
import { idsMergedInto, mergedStrategies, type MergedStrategy } from '../../db/desk/merges';
import type { StrategyRow } from '../../db/desk/strategies';
import type { RecordId } from '../../db/ledger/entries';
import { nameKey } from '../../domain/ledger/strategy';
import { sharedKeyOf, sharedNameOf } from '../../domain/ledger/namesakes';
import { recordKey, type Entry, type Stage, type TradeFacts } from '../../domain/ledger/trade';
import { isBeyondCoincidence, partShared } from '../../domain/matching/shared-trades';
import type { TradeSample } from '../../domain/matching/trade-sample';
import { compareWithHolder } from './compare-with-holder';
import { momentsOf, sampleOfDesk } from './desk-sample';
import type { OtherReport } from './other-report';
import type { FileRecord, FileRow } from './file-records';
import type { FileContents } from './read-import';
import type { StoredRecord } from './sort-by-id';

/** For one record of the file. */
const MOST_LEADS = 3;
/** For the whole file: how many comparisons may be made that could end in a question, and in a remark. */
const MOST_COMPARISONS = { question: 50, remark: 5 };

/** Another record holds trades that the file would add to one of its own. */
export interface Copy {
  record: FileRecord;
  holder: StrategyRow;
  stage: Stage;
  /** Out of `adding`. With `isPartial` there may be more. */
  shared: number;
  adding: number;
  isPartial: boolean;
  /** Variants of a backtest share trades, so a destination that was chosen on purpose gets only a remark. */
  calls: 'question' | 'remark';
}

type Holder = StoredRecord & { strategy: StrategyRow; trades: number };

/** A sign that a record may hold the rows. */
interface Lead {
  holder: Holder;
  hits: number;
  row?: FileRow;
  /** A live trade has the same id from its broker. */
  isById: boolean;
  /** It has trades from the broker's other report. */
  hasOtherReport?: boolean;
  /** A strategy with the name that the rows are going to was merged into it. */
  isHeir?: boolean;
}

interface Search {
  contents: FileContents;
  strategies: readonly StrategyRow[];
  otherReport: OtherReport | undefined;
  /** The stage that the user chose for the file. */
  stage: Stage | undefined;
}

/** Looks across the desk for a file's new trades: first in a small sample of every record, then in the few that match. */
export class CopySearch {
  readonly found: Copy[] = [];
  readonly #compared = { question: 0, remark: 0 };
  #sample: TradeSample | undefined;

  private constructor(
    private readonly db: Queries,
    private readonly search: Search,
    private readonly holders: ReadonlyMap<string, Holder>,
    private readonly moments: readonly number[],
    private readonly merged: readonly MergedStrategy[],
  ) {}

  /** Call it while the file's records still have their rows. */
  static async among(db: Queries, search: Search): Promise<CopySearch> {
    const byId = new Map(search.strategies.map((strategy) => [strategy.id, strategy]));
    const merged = await mergedStrategies(db);
    const holders = new Map<string, Holder>();
    for (const tally of await db.tally.findMany({ select: { strategyId: true, stage: true, trades: true } })) {
      const holder = {
        ...tally,
        strategy: byId.get(tally.strategyId),
        formerIds: idsMergedInto(merged, tally.strategyId),
      } as Holder;
      if (byId.has(tally.strategyId)) holders.set(recordKey(holder), holder);
    }
    return new CopySearch(db, search, holders, holders.size > 0 ? momentsOf(search.contents.records) : [], merged);
  }

  async check(record: FileRecord, fresh: readonly FileRow[]): Promise<void> {
    const { db, search } = this;
    for (const lead of await this.#leadsFor(record, fresh)) {
      const { holder, row, isById, hasOtherReport, isHeir } = lead;
      const isUnchosen = isHeir || record.isNamedAfterFile || (await this.#wasNamed(holder, record));
      const isOtherStageChosen = search.stage !== undefined && search.stage !== holder.stage;
      const calls = (isUnchosen || isById || hasOtherReport) && !isOtherStageChosen ? 'question' : 'remark';
      if (!hasOtherReport && !isHeir && ++this.#compared[calls] > MOST_COMPARISONS[calls]) continue;
      const otherReport = hasOtherReport || !search.otherReport?.hasRoundTrips ? search.otherReport : undefined;
      const overlap = await compareWithHolder(db, holder, fresh, { lead: row, otherReport });
      const { shared, isPartial } = overlap;
      const isSure = isById || isHeir || (hasOtherReport && partShared(overlap) >= 0.5);
      if (shared.length === 0 || !(isSure || isBeyondCoincidence(overlap))) continue;
      const counts = { shared: shared.length, adding: fresh.length, isPartial };
      this.found.push({ record, holder: holder.strategy, stage: holder.stage, ...counts, calls });
    }
  }

  async #leadsFor({ strategy, stage }: FileRecord, rows: readonly FileRow[]): Promise<Lead[]> {
    const own = recordKey({ strategyId: strategy.id, stage });
    if (rows.length === 0 || this.holders.size === Number(this.holders.has(own))) return [];
    const sample = (this.#sample ??= await sampleOfDesk(this.db, [...this.holders.values()], this.moments));
    const leads = new Map<string, Lead>();
    const leadTo = (record: RecordId): Lead | undefined => {
      const [key, holder] = [recordKey(record), this.holders.get(recordKey(record))];
      if (holder && key !== own && !leads.has(key)) leads.set(key, { holder, hits: 0, isById: false });
      return leads.get(key);
    };
    for (const row of rows) {
      for (const entry of sample.like(row.facts)) {
        const lead = leadTo(entry);
        if (!lead) continue;
        lead.hits++;
        lead.row ??= row;
        lead.isById ||= this.#haveOneBrokerId(entry, row.facts);
      }
    }
    const best = [...leads.values()].sort((x, y) => Number(y.isById) - Number(x.isById) || y.hits - x.hits);
    const reported = (this.search.otherReport?.records ?? []).flatMap((record) => leadTo(record) ?? []);
    for (const lead of reported) lead.hasOtherReport = true;
    // The sample could miss a few trades that were merged into many.
    const heirs = this.merged
      .filter(({ name }) => sharedKeyOf({ name, currency: strategy.currency }) === sharedKeyOf(strategy))
      .flatMap(({ heirId }) => leadTo({ strategyId: heirId, stage }) ?? []);
    for (const lead of heirs) lead.isHeir = true;
    return [...new Set([...best.slice(0, MOST_LEADS), ...reported, ...heirs])];
  }

  /** For trades whose labels agree. A table's ids may be anybody's numbering, unless they come with an account. */
  #haveOneBrokerId(entry: Entry, row: TradeFacts): boolean {
    if (entry.externalId === null || row.externalId === null || ![entry.stage, row.stage].includes('live'))
      return false;
    return !this.search.contents.file.reading.layout || row.externalId.includes(':') || Boolean(row.account);
  }

  /** Whether the holder once had the name that the rows are going to, or has it in another currency. */
  async #wasNamed(
    { strategyId, formerIds, strategy: held }: Holder,
    { strategy: { name, currency } }: FileRecord,
  ): Promise<boolean> {
    const keys = [name, sharedNameOf(name, currency)].map(nameKey);
    if (held.currency !== currency && keys.includes(nameKey(sharedNameOf(held.name, held.currency)))) return true;
    const renames = await this.db.settingChange.findMany({
      where: { strategyId: { in: [strategyId, ...formerIds] }, setting: 'name' },
    });
    return renames.some(({ from }) => keys.includes(nameKey(from ?? '')));
  }
}
