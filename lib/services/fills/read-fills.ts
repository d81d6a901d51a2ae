import type { ImportOptions } from '../../contracts/imports';
import type { Queries } from '../../db/database';
import type { StrategyRow } from '../../db/desk/strategies';
import { recordsOfAccount } from '../../db/fills/books';
import type { Contract, FillRow } from '../../domain/fills/fill';
import { inTimeOrder, trendOf } from '../../domain/fills/file-order';
import { keptFill, THIS_IMPORT, type KeptFill } from '../../domain/fills/kept-fill';
import { sharedNameOf } from '../../domain/ledger/namesakes';
import { nameKey } from '../../domain/ledger/strategy';
import { recordKey, type Side } from '../../domain/ledger/trade';
import { can, type Actor } from '../../domain/permissions';
import type { FillFile } from '../../importers/fills/fill-file';
import { quote } from '../../importers/problems';
import type { Destinations } from '../import/destinations';
import { LeftOut } from '../import/left-out';
import type { FileContents, FileRecord } from '../import/read-import';
import { nameAfterFile, redirectOf } from '../import/redirect';
import type { Splitter } from '../import/splitter';

/** What a file has for one book. */
export interface FileBook {
  record: FileRecord;
  contract: Contract;
  account: string | null;
  hedgeSide: Side | null;
  /** In time order. */
  fills: KeptFill[];
}

/** A file of fills before it is matched. Its records have no rows yet. */
export interface ReadFills extends FileContents {
  books: FileBook[];
}

interface Reader {
  db: Queries;
  actor: Actor;
  options: ImportOptions;
  destinations: Destinations;
  splitter: Splitter;
}

const HELD_HERE = [THIS_IMPORT];

/** The one strategy of the importer's own that has the account's earlier fills. Every backtest has the same account. */
async function homeOf({ db, actor, destinations }: Reader, { account, stage }: FillRow): Promise<string | undefined> {
  if (account === undefined || stage === 'backtest') return undefined;
  const records = new Set(
    (await recordsOfAccount(db, account)).map(({ strategyId, stage }) => `${strategyId} ${stage}`),
  );
  const isOwn = (strategy: StrategyRow): boolean =>
    (actor.id === null || strategy.ownerId === actor.id) && can(actor, 'writeTrades', strategy);
  const homes = destinations.stored.filter(
    (each) => records.has(recordKey({ strategyId: each.id, stage })) && isOwn(each),
  );
  const [name, another] = new Set(homes.map(({ name, currency }) => sharedNameOf(name, currency)));
  return another === undefined ? name : undefined;
}

/** Sorts a file's fills into books, each with its strategy. */
export async function readFills(file: FillFile, reader: Reader, onBatch: (fills: number) => void): Promise<ReadFills> {
  const { options, destinations, splitter } = reader;
  const contents: ReadFills = {
    ...{ file, destinations, splitter, records: [], books: [], leftOut: new LeftOut() },
    ...{ fallbackName: undefined, currencyAssumed: undefined, hasSeconds: true, remarks: [] },
  };
  const [fileName, redirect] = [nameAfterFile(options.fileName), redirectOf(options.redirect)];
  const [byLabels, byPlace] = [new Map<string, FileBook>(), new Map<string, FileBook>()];
  const records = new Map<string, FileRecord>();
  const homes = new Map<string, string | undefined>();
  const linesWithoutCurrency = new Map<number, number>();
  const assumed = new Set<StrategyRow>();
  const remarks = new Set<string>();

  async function recordFor(row: FillRow): Promise<FileRecord> {
    const { account, contract, stage, line } = row;
    const currencies = row.currencies ?? (contract.currency === undefined ? undefined : [contract.currency]);
    const labels = { account, symbol: contract.symbol, magic: undefined, comment: undefined };
    const part = splitter.destinationOf(labels, currencies);
    const name = part?.name ?? options.strategy ?? row.strategy ?? fileName;
    let chosen = part ? part.chosen : redirect(name, currencies);
    if (!part && (chosen ?? options.strategy ?? row.strategy) === undefined) {
      const key = `${stage} ${account}`;
      if (!homes.has(key)) homes.set(key, await homeOf(reader, row));
      chosen = homes.get(key);
      if (chosen === undefined) contents.fallbackName = name;
      else if (nameKey(chosen) !== nameKey(name))
        remarks.add(
          `Account ${quote(account ?? '')} goes to ${quote(chosen)}, which has its earlier fills. Name a strategy to choose another.`,
        );
    }
    const strategy = destinations.find(chosen ?? name, currencies, line);
    splitter.sent(labels, strategy);
    if (!currencies) linesWithoutCurrency.set(strategy.id, line);
    if (!currencies || (currencies[1] && currencies[0] !== 'USD')) assumed.add(strategy);
    const key = recordKey({ strategyId: strategy.id, stage });
    const isNamedAfterFile = part !== undefined || (chosen ?? options.strategy ?? row.strategy) === undefined;
    if (!records.has(key)) records.set(key, { strategy, stage, name, isNamedAfterFile, rows: [] });
    return records.get(key) as FileRecord;
  }

  async function bookFor(row: FillRow): Promise<FileBook> {
    const { contract, account = null, hedgeSide = null } = row;
    const record = await recordFor(row);
    const place = JSON.stringify([record.strategy.id, record.stage, account, contract.key, hedgeSide]);
    if (!byPlace.has(place)) byPlace.set(place, { record, contract, account, hedgeSide, fills: [] });
    return byPlace.get(place) as FileBook;
  }

  let [count, trend] = [0, 0];
  for await (const batch of file.rows((bad) => contents.leftOut.refuse(bad))) {
    for (const item of batch) if (typeof item === 'string') contents.leftOut.skip(item);
    const rows = batch.filter((item) => typeof item !== 'string');
    for (const row of rows) {
      const labels = `${row.contract.key}\n${row.account}\n${row.hedgeSide}\n${row.strategy}\n${row.stage}\n${row.currencies?.[0]}`;
      let book = byLabels.get(labels);
      if (!book) byLabels.set(labels, (book = await bookFor(row)));
      book.fills.push(keptFill(row, HELD_HERE, row.line));
    }
    trend += trendOf(rows);
    onBatch((count += rows.length));
  }
  destinations.checkUnnamed(linesWithoutCurrency);
  contents.records = [...records.values()];
  contents.books = [...byPlace.values()];
  // A file that is grouped by symbol or account shows its direction only within each group.
  const isNewestFirst = (contents.books.reduce((sum, { fills }) => sum + trendOf(fills), 0) || trend) < 0;
  for (const book of contents.books) book.fills = inTimeOrder(book.fills, isNewestFirst);
  contents.currencyAssumed = [...new Set([...assumed].map(({ currency }) => currency))].join(', ') || undefined;
  contents.remarks = [
    ...(file.table.remarks ?? []),
    ...(file.reading.finish?.() ?? []),
    ...remarks,
    ...splitter.finish(),
  ];
  return contents;
}
