import type { ImportOptions } from '../../contracts/imports';
import type { Queries } from '../../db/database';
import type { StrategyRow } from '../../db/desk/strategies';
import { recordsOfAccount } from '../../db/fills/books';
import type { Contract, FillRow } from '../../domain/fills/fill';
import { trendOf } from '../../domain/fills/file-order';
import { keptFill, THIS_IMPORT, type KeptFill } from '../../domain/fills/kept-fill';
import type { RowOrder } from '../../domain/import';
import { sharedNameOf } from '../../domain/ledger/namesakes';
import { nameKey } from '../../domain/ledger/strategy';
import { recordKey, type Side } from '../../domain/ledger/trade';
import { can, type Actor } from '../../domain/permissions';
import type { FillFile } from '../../importers/fills/fill-file';
import { quote } from '../../importers/problems';
import type { Destinations } from '../import/destinations';
import { FileRecords, type FileRecord } from '../import/file-records';
import { LeftOut } from '../import/left-out';
import type { FileContents } from '../import/read-import';
import type { Splitter } from '../import/splitter';

/** What a file has for one book. */
export interface FileBook {
  record: FileRecord;
  contract: Contract;
  account: string | null;
  hedgeSide: Side | null;
  /** In the file's order. */
  fills: KeptFill[];
}

/** A file of fills before it is matched. Its records have no rows yet. */
export interface ReadFills extends FileContents {
  books: FileBook[];
  /** Undefined if neither the user nor the times say. */
  rowOrder: RowOrder | undefined;
  /** The file lists no fees, but its cash amounts have them in. */
  isNet: boolean;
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
  const [records, leftOut] = [new FileRecords(destinations, splitter, options), new LeftOut()];
  const [byLabels, byPlace] = [new Map<string, FileBook>(), new Map<string, FileBook>()];
  const homes = new Map<string, string | undefined>();
  const sentHome = new Set<string>();

  async function recordFor(row: FillRow): Promise<FileRecord> {
    const { account, contract, stage } = row;
    const currencies = row.currencies ?? (contract.currency === undefined ? undefined : [contract.currency]);
    const placed = { ...row, currencies };
    const labels = { account, symbol: contract.symbol, magic: undefined, comment: undefined };
    const route = records.routeOf(placed, labels);
    const key = `${stage} ${account}`;
    if (route.isFallback && !homes.has(key)) homes.set(key, await homeOf(reader, row));
    const home = route.isFallback ? homes.get(key) : undefined;
    if (home !== undefined && nameKey(home) !== nameKey(route.name))
      sentHome.add(
        `Account ${quote(account ?? '')} goes to ${quote(home)}, which has its earlier fills. Name a strategy to choose another.`,
      );
    const record = records.recordAt(
      home === undefined ? route : { ...route, chosen: home, isFallback: false },
      placed,
      stage,
    );
    splitter.sent(labels, record.strategy);
    records.noteCurrency(record, placed, true);
    return record;
  }

  async function bookFor(row: FillRow): Promise<FileBook> {
    const { contract, account = null, hedgeSide = null } = row;
    const record = await recordFor(row);
    const place = JSON.stringify([record.strategy.id, record.stage, account, contract.key, hedgeSide]);
    if (!byPlace.has(place)) byPlace.set(place, { record, contract, account, hedgeSide, fills: [] });
    return byPlace.get(place) as FileBook;
  }

  let [count, trend] = [0, 0];
  for await (const batch of file.rows((bad) => leftOut.refuse(bad))) {
    for (const item of batch) if (typeof item === 'string') leftOut.skip(item);
    const rows = batch.filter((item) => typeof item !== 'string');
    for (const row of rows) {
      const labels = `${row.contract.key}\n${row.account}\n${row.hedgeSide}\n${row.strategy}\n${row.stage}\n${row.currencies?.[0]}`;
      let book = byLabels.get(labels);
      if (!book) byLabels.set(labels, (book = await bookFor(row)));
      const fill = keptFill(row, HELD_HERE, row.line);
      if (row.multiplier !== undefined) fill.hasOwnMultiplier = true;
      book.fills.push(fill);
    }
    trend += trendOf(rows);
    onBatch((count += rows.length));
  }
  const [placed, books] = [records.finish(), [...byPlace.values()]];
  // A file that is grouped by symbol or account shows its direction only within each group.
  const direction = books.reduce((sum, { fills }) => sum + trendOf(fills), 0) || trend;
  return {
    ...{ file, destinations, splitter, leftOut, books, hasSeconds: true, ...placed },
    rowOrder: options.rowOrder ?? (direction === 0 ? undefined : direction > 0 ? 'oldest' : 'newest'),
    isNet: file.reading.isNet(),
    remarks: [...(file.table.remarks ?? []), ...file.reading.finish(), ...sentHome, ...splitter.finish()],
  };
}
