import type { Queries } from '../../db/database';
import type { RecordId } from '../../db/ledger/entries';
import type { Entry, TradeFacts } from '../../domain/ledger/trade';
import { addsUp, pairOrdersWithFills } from '../../domain/matching/orders-and-fills';
import type { Money } from '../../domain/money/money';
import type { Format } from '../../importers/format';
import { ibkrActivity } from '../../importers/formats/ibkr-activity';
import { ibkrFlex } from '../../importers/formats/ibkr-flex';
import { recordsOf } from './holdings';
import type { FileRow } from './read-import';

/** Pairs of reports in which one broker lists the same trades. */
const REPORTS = [{ byOrder: ibkrActivity.name, byFill: ibkrFlex.name }];

/** Earlier imports of the broker's other report, which groups the same trades in another way than the file does. */
export interface OtherReport {
  name: string;
  listsFills: boolean;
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
  return addsUp(sumOf(rows.map(({ facts }) => facts)) - sumOf(entries), Math.max(rows.length, entries.length));
}

export async function otherReportOf(db: Queries, format: Format): Promise<OtherReport | undefined> {
  const pair = REPORTS.find((names) => Object.values(names).includes(format.name));
  if (!pair) return undefined;
  const listsFills = format.name === pair.byOrder;
  const name = listsFills ? pair.byFill : pair.byOrder;
  const imports = await db.import.findMany({ where: { format: name }, select: { id: true, records: true } });
  if (imports.length === 0) return undefined;
  return { name, listsFills, importIds: new Set(imports.map(({ id }) => id)), records: imports.flatMap(recordsOf) };
}

export function regroup(other: OtherReport, rows: readonly FileRow[], known: readonly Entry[]): Regrouped[] {
  const versions = known.filter(({ changeId }) => other.importIds.has(changeId)).sort((x, y) => x.id - y.id);
  const stored = [...new Map(versions.map((entry) => [entry.tradeId, entry])).values()];
  if (stored.length === 0) return [];
  const rowOf = new Map(rows.map((row) => [row.facts, row]));
  const given = [...rowOf.keys()];
  const toRegrouped = (facts: TradeFacts[], entries: TradeFacts[]): Regrouped => ({
    rows: facts.map((each) => rowOf.get(each) as FileRow),
    entries: entries as Entry[],
  });
  return other.listsFills
    ? pairOrdersWithFills(given, stored).map(({ order, fills }) => toRegrouped([order], fills))
    : pairOrdersWithFills(stored, given).map(({ order, fills }) => toRegrouped(fills, [order]));
}
