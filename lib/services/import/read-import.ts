import type { ImportOptions } from '../../contracts/imports';
import type { StrategyRow } from '../../db/desk/strategies';
import type { Stage, TradeFacts } from '../../domain/ledger/trade';
import { lacksTimeOfDay } from '../../domain/matching/near-trade';
import type { SplitLabels } from '../../domain/split';
import type { FillFile } from '../../importers/fills/fill-file';
import type { TradeFile } from '../../importers/trade-file';
import type { TradeRow } from '../../importers/trade-row';
import type { FillPlan } from '../fills/fill-plan';
import type { Destinations } from './destinations';
import { LeftOut } from './left-out';
import { nameAfterFile, redirectOf } from './redirect';
import type { Splitter } from './splitter';

export interface FileRow {
  line: number;
  facts: TradeFacts;
  /** It has a date but no time of day. */
  isDateOnly: boolean;
  laterTags?: TradeRow['laterTags'];
}

/** What a file holds for one strategy at one stage, in the file's order. */
export interface FileRecord {
  strategy: StrategyRow;
  stage: Stage;
  /** The strategy's name as the file or the `strategy` option has it, before any redirect or currency. */
  name: string;
  /** Nobody chose the strategy: it has the file's own name, or is one part of a split. */
  isNamedAfterFile: boolean;
  rows: FileRow[];
  /** Given where the rows are round trips: the external ids of stored ones that the fills no longer make. */
  withdrawn?: string[];
}

/** A file's trades, each with its strategy, before any is compared with the ledger. */
export interface FileContents {
  file: TradeFile | FillFile;
  fills?: FillPlan;
  destinations: Destinations;
  splitter: Splitter;
  records: FileRecord[];
  leftOut: LeftOut;
  /** Where rows that name no strategy went, if there were any. */
  fallbackName: string | undefined;
  /** The currency taken for amounts that name none, if there were any. */
  currencyAssumed: string | undefined;
  hasSeconds: boolean;
  remarks: string[];
}

function labelsOf({ facts: { account, symbol }, origin }: TradeRow): SplitLabels {
  return { account: account ?? origin?.account, symbol, magic: origin?.magic, comment: origin?.comment };
}

export async function readImport(
  file: TradeFile,
  destinations: Destinations,
  splitter: Splitter,
  options: ImportOptions,
  onBatch: (trades: number) => void,
): Promise<FileContents> {
  const contents: FileContents = {
    file,
    destinations,
    splitter,
    records: [],
    leftOut: new LeftOut(),
    fallbackName: undefined,
    currencyAssumed: undefined,
    hasSeconds: false,
    remarks: [],
  };
  const byStrategy = new Map<StrategyRow, Partial<Record<Stage, FileRecord>>>();
  const linesWithoutCurrency = new Map<number, number>();
  const withDoubtfulSign = new Set<number>();
  const [fileName, redirect] = [nameAfterFile(options.fileName), redirectOf(options.redirect)];

  function recordFor(row: TradeRow): FileRecord {
    const {
      strategy: named,
      currencies,
      line,
      facts: { stage, pnl },
    } = row;
    const labels = labelsOf(row);
    const part = splitter.destinationOf(labels, currencies);
    const name = part?.name ?? options.strategy ?? named ?? fileName;
    const chosen = part ? part.chosen : redirect(name, currencies);
    const isNamedAfterFile = part !== undefined || (chosen ?? options.strategy ?? named) === undefined;
    if (isNamedAfterFile && !part) contents.fallbackName = name;
    const strategy = destinations.find(chosen ?? name, currencies, line);
    splitter.count(labels, strategy, pnl);
    let stages = byStrategy.get(strategy);
    if (!stages) byStrategy.set(strategy, (stages = {}));
    if (!stages[stage]) contents.records.push((stages[stage] = { strategy, stage, name, isNamedAfterFile, rows: [] }));
    return stages[stage];
  }

  let trades = 0;
  for await (const batch of file.rows((bad) => contents.leftOut.refuse(bad))) {
    for (const item of batch) if (typeof item === 'string') contents.leftOut.skip(item);
    const rows = batch.filter((item) => typeof item !== 'string');
    rows.forEach((row, at) => {
      const { line, facts, laterTags } = row;
      const record = recordFor(row);
      facts.strategyId = record.strategy.id;
      const isDateOnly = lacksTimeOfDay(facts, rows[at - 1]?.facts, rows[at + 1]?.facts);
      record.rows.push(laterTags === undefined ? { line, facts, isDateOnly } : { line, facts, isDateOnly, laterTags });
      contents.hasSeconds ||= !facts.withoutSeconds;
      if (!row.currencies && facts.pnl) linesWithoutCurrency.set(facts.strategyId, line);
      // A sign such as kr stands for several, and only a dollar is taken for granted.
      if (row.currencies?.[1] && row.currencies[0] !== 'USD') withDoubtfulSign.add(facts.strategyId);
    });
    onBatch((trades += rows.length));
  }
  destinations.checkUnnamed(linesWithoutCurrency);
  const assumed = contents.records.filter(
    ({ strategy: { id } }) => linesWithoutCurrency.has(id) || withDoubtfulSign.has(id),
  );
  contents.currencyAssumed = [...new Set(assumed.map(({ strategy }) => strategy.currency))].join(', ') || undefined;
  contents.remarks = [...(file.table.remarks ?? []), ...(file.reading.finish?.() ?? []), ...splitter.finish()];
  return contents;
}
