import type { Queries } from '../../db/database';
import { fillCounts } from '../../db/fills/fill-imports';
import type { RecordId } from '../../db/ledger/entries';
import { contractOf } from '../../domain/fills/contract';
import type { Entry, TradeFacts } from '../../domain/ledger/trade';
import { addsUp, pairOrdersWithFills } from '../../domain/matching/orders-and-fills';
import { beforeFees } from '../../domain/matching/same-trade';
import { pairTripsWithLots } from '../../domain/matching/trips-and-lots';
import type { Money } from '../../domain/money/money';
import { ibkrActivity } from '../../importers/formats/ibkr-activity';
import { ibkrFlex } from '../../importers/formats/ibkr-flex';
import { recordsOf } from './holdings';
import type { FileRow } from './file-records';
import type { FileContents } from './read-import';

/** Pairs of reports in which one broker lists the same trades. */
const REPORTS = [{ byOrder: ibkrActivity.name, byFill: ibkrFlex.name }];

/** Earlier imports of the broker's other report, which groups the same trades in another way than the file does. */
export interface OtherReport {
  name: string;
  /** Its trades are the smaller ones: fills beside orders, or closed lots beside round trips. */
  listsFills: boolean;
  /** One of the two is matched from raw fills, so fees and symbols may be written differently. */
  hasRoundTrips: boolean;
  /** Undone ones too, since another import may have kept their trades. */
  importIds: Set<number>;
  /** Where to look for copies. Only the same platform's, since unrelated strategies trade at the same moments. */
  records: RecordId[];
}

/** Rows and stored trades that are one order. */
export interface Regrouped {
  rows: FileRow[];
  entries: Entry[];
}

export function sumOf(trades: readonly TradeFacts[]): Money {
  return trades.reduce((sum, { pnl }) => sum + (pnl ?? 0n), 0n);
}

export function agrees({ rows, entries }: Regrouped): boolean {
  const given = rows.map(({ facts }) => facts);
  const gaps = [sumOf(given) - sumOf(entries), sumOf(given.map(withoutFees)) - sumOf(entries.map(withoutFees))];
  return gaps.some((gap) => addsUp(gap, Math.max(rows.length, entries.length)));
}

function withoutFees(trade: TradeFacts): TradeFacts {
  return { ...trade, pnl: beforeFees(trade), fees: null };
}

/** What a platform's closed trades and its round trips have in common. */
function comparable(trade: TradeFacts): TradeFacts {
  return { ...withoutFees(trade), symbol: trade.symbol && contractOf(trade.symbol).root, side: null, positionId: null };
}

function platformOf(format: string): string | undefined {
  return format.split(' ')[0];
}

export async function otherReportOf(
  db: Queries,
  { file, fills, records }: FileContents,
): Promise<OtherReport | undefined> {
  const own = file.format.name;
  const pair = REPORTS.find((names) => Object.values(names).includes(own));
  const ofFills = await fillCounts(db);
  if (!pair && !fills && ofFills.size === 0) return undefined;
  const imports = await db.import.findMany({ select: { id: true, format: true, records: true } });
  const strategyIds = new Set(records.map(({ strategy }) => strategy.id));
  const isHere = (each: (typeof imports)[number]): boolean =>
    recordsOf(each).some(({ strategyId }) => strategyIds.has(strategyId));
  const paired = imports.filter(({ format }) => pair && format === (own === pair.byOrder ? pair.byFill : pair.byOrder));
  const ofOtherKind = imports.filter(({ id }) => ofFills.has(id) !== (fills !== undefined));
  const hasRoundTrips = paired.length === 0 || (!paired.some(isHere) && ofOtherKind.some(isHere));
  const others = hasRoundTrips ? ofOtherKind : paired;
  if (!others[0]) return undefined;
  return {
    name: (others.find(isHere) ?? others[0]).format,
    listsFills: hasRoundTrips ? fills !== undefined : own === pair?.byOrder,
    hasRoundTrips,
    importIds: new Set(others.map(({ id }) => id)),
    records: others.filter(({ format }) => platformOf(format) === platformOf(own)).flatMap(recordsOf),
  };
}

export function regroup(other: OtherReport, rows: readonly FileRow[], known: readonly Entry[]): Regrouped[] {
  const versions = known.filter(({ changeId }) => other.importIds.has(changeId)).sort((x, y) => x.id - y.id);
  const latest = [...new Map(versions.map((entry) => [entry.tradeId, entry])).values()];
  if (latest.length === 0) return [];
  const compared = (trade: TradeFacts): TradeFacts => (other.hasRoundTrips ? comparable(trade) : trade);
  const rowOf = new Map(rows.map((row) => [compared(row.facts), row]));
  const entryOf = new Map(latest.map((entry) => [compared(entry), entry]));
  const [given, stored] = [[...rowOf.keys()], [...entryOf.keys()]];
  const toRegrouped = (facts: TradeFacts[], entries: TradeFacts[]): Regrouped => ({
    rows: facts.map((each) => rowOf.get(each) as FileRow),
    entries: entries.map((each) => entryOf.get(each) as Entry),
  });
  const [orders, parts] = other.listsFills ? [given, stored] : [stored, given];
  const groups = other.hasRoundTrips
    ? pairTripsWithLots(orders, parts)
    : pairOrdersWithFills(orders, parts).map(({ order, fills }) => ({ trips: [order], lots: fills }));
  return groups.map(({ trips, lots }) => (other.listsFills ? toRegrouped(trips, lots) : toRegrouped(lots, trips)));
}
