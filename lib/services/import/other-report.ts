import type { Queries } from '../../db/database';
import { fillCounts } from '../../db/fills/fill-imports';
import type { RecordId } from '../../db/ledger/entries';
import { contractOf } from '../../domain/fills/contract';
import type { Entry, TradeFacts } from '../../domain/ledger/trade';
import { addsUp, pairOrdersWithFills } from '../../domain/matching/orders-and-fills';
import { beforeFees } from '../../domain/matching/same-trade';
import type { Money } from '../../domain/money/money';
import { ibkrActivity } from '../../importers/formats/ibkr-activity';
import { ibkrFlex } from '../../importers/formats/ibkr-flex';
import { recordsOf } from './holdings';
import type { FileContents, FileRow } from './read-import';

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

export async function otherReportOf(db: Queries, { file, fills }: FileContents): Promise<OtherReport | undefined> {
  const own = file.format.name;
  const pair = REPORTS.find((names) => Object.values(names).includes(own));
  const ofFills = await fillCounts(db);
  const hasRoundTrips = !pair;
  if (hasRoundTrips && !fills && ofFills.size === 0) return undefined;
  const listsFills = pair ? own === pair.byOrder : fills !== undefined;
  const isOther = ({ id, format }: { id: number; format: string }): boolean =>
    pair
      ? format === (listsFills ? pair.byFill : pair.byOrder)
      : ofFills.has(id) !== listsFills && platformOf(format) === platformOf(own);
  const imports = (await db.import.findMany({ select: { id: true, format: true, records: true } })).filter(isOther);
  if (!imports[0]) return undefined;
  const importIds = new Set(imports.map(({ id }) => id));
  return { name: imports[0].format, listsFills, hasRoundTrips, importIds, records: imports.flatMap(recordsOf) };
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
  return other.listsFills
    ? pairOrdersWithFills(given, stored).map(({ order, fills }) => toRegrouped([order], fills))
    : pairOrdersWithFills(stored, given).map(({ order, fills }) => toRegrouped(fills, [order]));
}
