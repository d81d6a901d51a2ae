import type { ImportOptions } from '../../contracts/imports';
import { lacksTimeOfDay } from '../../domain/matching/near-trade';
import type { SplitLabels } from '../../domain/split';
import type { FillFile } from '../../importers/fills/fill-file';
import type { TradeFile } from '../../importers/trade-file';
import type { TradeRow } from '../../importers/trade-row';
import type { FillPlan } from '../fills/fill-plan';
import type { Destinations } from './destinations';
import { FileRecords, type FileRecord } from './file-records';
import { LeftOut } from './left-out';
import type { Splitter } from './splitter';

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
  const [records, leftOut] = [new FileRecords(destinations, splitter, options), new LeftOut()];
  let [trades, hasSeconds] = [0, false];
  for await (const batch of file.rows((bad) => leftOut.refuse(bad))) {
    for (const item of batch) if (typeof item === 'string') leftOut.skip(item);
    const rows = batch.filter((item) => typeof item !== 'string');
    rows.forEach((row, at) => {
      const { line, facts, laterTags } = row;
      const labels = labelsOf(row);
      const record = records.recordAt(records.routeOf(row, labels), row, facts.stage);
      splitter.count(labels, record.strategy, facts.pnl);
      records.noteCurrency(record, row, Boolean(facts.pnl));
      facts.strategyId = record.strategy.id;
      const isDateOnly = lacksTimeOfDay(facts, rows[at - 1]?.facts, rows[at + 1]?.facts);
      record.rows.push(laterTags === undefined ? { line, facts, isDateOnly } : { line, facts, isDateOnly, laterTags });
      hasSeconds ||= !facts.withoutSeconds;
    });
    onBatch((trades += rows.length));
  }
  const placed = records.finish();
  const remarks = [...(file.table.remarks ?? []), ...(file.reading.finish?.() ?? []), ...splitter.finish()];
  return { file, destinations, splitter, leftOut, hasSeconds, remarks, ...placed };
}
