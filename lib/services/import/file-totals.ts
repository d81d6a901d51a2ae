import type { ImportReport } from '../../contracts/imports';
import { outcomeOf, type Outcome } from '../../domain/ledger/trade';
import { toDecimals, type Money } from '../../domain/money/money';
import { timeToIso } from '../../domain/time/calendar';
import type { FileRow } from './file-records';

/** What some of a file's rows come to. They count whether or not they are new, so as to reconcile with its platform. */
export interface RowTotals {
  trades: number;
  outcomes: Record<Outcome, number>;
  positions: number;
  currency: string;
  net: Money;
  firstClose: number;
  lastClose: number;
  /** Some time named no zone. */
  zoneAssumed: boolean;
}

/** For the rows of one record. */
export function totalsOfRows(rows: readonly FileRow[], currency: string): RowTotals {
  const outcomes = { win: 0, loss: 0, scratch: 0 };
  const positionIds = new Set<string>();
  let [alone, net, firstClose, lastClose, zoneAssumed] = [0, 0n, Infinity, -Infinity, false];
  for (const { facts } of rows) {
    outcomes[outcomeOf(facts, 0n)]++;
    net += facts.pnl ?? 0n;
    if (facts.positionId === null) alone++;
    else positionIds.add(facts.positionId);
    firstClose = Math.min(firstClose, facts.closedAt);
    lastClose = Math.max(lastClose, facts.closedAt);
    zoneAssumed ||= facts.assumedOffset !== null;
  }
  const positions = alone + positionIds.size;
  return { trades: rows.length, outcomes, positions, currency, net, firstClose, lastClose, zoneAssumed };
}

export interface FileTotals {
  counts: Pick<
    ImportReport,
    'trades' | 'wins' | 'losses' | 'scratches' | 'positions' | 'netPnl' | 'firstClose' | 'lastClose'
  >;
  netByCurrency: Map<string, Money>;
  zoneAssumed: boolean;
}

export function totalsOfFile(records: readonly RowTotals[]): FileTotals {
  const sumOf = (count: (record: RowTotals) => number): number => records.reduce((sum, each) => sum + count(each), 0);
  const netByCurrency = new Map<string, Money>();
  for (const { currency, net } of records) netByCurrency.set(currency, (netByCurrency.get(currency) ?? 0n) + net);
  const trades = sumOf((record) => record.trades);
  const first = records.reduce((time, { firstClose }) => Math.min(time, firstClose), Infinity);
  const last = records.reduce((time, { lastClose }) => Math.max(time, lastClose), -Infinity);
  const counts = {
    trades,
    wins: sumOf(({ outcomes }) => outcomes.win),
    losses: sumOf(({ outcomes }) => outcomes.loss),
    scratches: sumOf(({ outcomes }) => outcomes.scratch),
    positions: sumOf(({ positions }) => positions),
    netPnl: toDecimals([...netByCurrency].sort()),
    firstClose: trades > 0 ? timeToIso(first) : null,
    lastClose: trades > 0 ? timeToIso(last) : null,
  };
  return { counts, netByCurrency, zoneAssumed: records.some(({ zoneAssumed }) => zoneAssumed) };
}
