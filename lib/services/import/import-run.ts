import { parse } from 'node:path';
import type { ImportOptions } from '../../contracts/imports';
import type { Write } from '../../db/database';
import { MAX_NAME_LENGTH } from '../../domain/ledger/strategy';
import type { Actor } from '../../domain/permissions';
import type { TradeFile } from '../../importers/trade-file';
import type { TradeRow } from '../../importers/trade-row';
import type { Change, Ledger } from '../ledger/ledger';
import { Destinations } from './destinations';
import { FileTotals } from './file-totals';
import { LeftOut, MAX_LISTED } from './left-out';
import type { Match } from './matched-rows';
import { Sorter } from './sorter';

/** One file on its way into the ledger, a batch at a time, inside one transaction. */
export class ImportRun {
  readonly totals = new FileTotals();
  readonly leftOut = new LeftOut();
  /** The first few of each. */
  readonly listed: Record<'changed' | 'lookAlikes', Match[]> = { changed: [], lookAlikes: [] };
  readonly counts = { added: 0, duplicates: 0, changed: 0, corrected: 0, lookAlikes: 0 };
  /** For rows that name no strategy. */
  readonly fallbackName: string;
  usedFallbackName = false;
  sawSeconds = false;
  readonly firstEntryId: number;
  readonly #sorter: Sorter;
  readonly #linesWithoutCurrency = new Map<number, number>();

  private constructor(
    write: Write,
    readonly ledger: Ledger,
    readonly destinations: Destinations,
    readonly change: Change,
    readonly options: ImportOptions,
  ) {
    this.fallbackName =
      parse(options.fileName)
        .name.slice(0, MAX_NAME_LENGTH - 12)
        .trim() || 'Imported';
    this.firstEntryId = ledger.lastEntryId + 1;
    this.#sorter = new Sorter(write.db, ledger.lastEntryId, ({ strategyId }) => !destinations.created.has(strategyId));
  }

  static async start(write: Write, ledger: Ledger, actor: Actor, options: ImportOptions): Promise<ImportRun> {
    const change = { actor, kind: 'import', reason: options.fileName } as const;
    return new ImportRun(write, ledger, await Destinations.load(write, ledger, actor), change, options);
  }

  async read(file: TradeFile, onBatch: () => void): Promise<void> {
    for await (const batch of file.rows((bad) => this.leftOut.refuse(bad))) {
      const rows: TradeRow[] = [];
      for (const item of batch) {
        if (typeof item === 'string') this.leftOut.skip(item);
        else rows.push(item);
      }
      // Even in a file that is sure to be refused, since the refusal must count every row that would be left out.
      await this.#store(rows);
      onBatch();
    }
    this.destinations.checkUnnamed(this.#linesWithoutCurrency);
  }

  async #store(rows: readonly TradeRow[]): Promise<void> {
    for (const row of rows) {
      const named = this.options.strategy ?? row.strategy;
      this.usedFallbackName ||= named === undefined;
      this.sawSeconds ||= !row.facts.withoutSeconds;
      const name = named ?? this.fallbackName;
      const strategy =
        this.destinations.known(name, row.currencies) ?? (await this.destinations.find(name, row.currencies, row.line));
      row.facts.strategyId = strategy.id;
      if (!row.currencies && row.facts.pnl) this.#linesWithoutCurrency.set(strategy.id, row.line);
      this.totals.open(strategy, row.facts.stage, (record) => this.ledger.tallies.current(record));
    }

    const sorted = await this.#sorter.sort(rows, this.options.lookAlikes === 'add' ? 'fresh' : 'duplicates');
    const { fresh, duplicates, changed, bad } = sorted;
    for (const { facts } of fresh) this.totals.count(facts, true);
    for (const { facts } of [...duplicates, ...changed.map(({ row }) => row)]) this.totals.count(facts, false);
    for (const row of bad) this.leftOut.refuse(row);
    for (const kind of ['changed', 'lookAlikes'] as const) {
      this.listed[kind].push(...sorted[kind].slice(0, MAX_LISTED - this.listed[kind].length));
      this.counts[kind] += sorted[kind].length;
    }

    const corrections = this.options.applyChanges ? changed : [];
    // A strategy's trades keep their order. Side by side, they share pages of each index, which is a third faster.
    const additions = fresh.map(({ facts }) => ({ add: facts })).sort((x, y) => x.add.strategyId - y.add.strategyId);
    const replacements = corrections.map(({ row, entry }) => ({
      reverse: entry,
      add: { ...row.facts, note: row.facts.note ?? entry.note },
    }));
    // Apart, so that the review sees what the corrections alone did.
    for (const postings of [replacements, additions])
      if (postings.length > 0) await this.ledger.post(this.change, postings);
    await this.ledger.flush();
    this.counts.added += fresh.length;
    this.counts.duplicates += duplicates.length;
    this.counts.corrected += corrections.length;
  }
}
