import type { Money } from '../../domain/money/money';
import { giveWay } from '../../domain/turns';
import { database, type Queries } from '../database';
import { select } from '../sql';
import { PNL_SUM, readPnlSum, type PnlSum } from './pnl-sum';

/** SQLite's queries hold up the thread, and an import may have a million entries. */
const ENTRIES_A_SQLITE_QUERY = 2000;

const BACKDATED = `SELECT "strategyId", COUNT(*) AS "trades", ${PNL_SUM}
  FROM "Entry" t WHERE "id" >= ? AND "id" <= ? AND "id" = "tradeId" AND "stage" = 'live' AND "closedAt" < ?
  GROUP BY "strategyId"`;

export interface Backdated {
  trades: number;
  netPnl: Money;
}

/** The new live trades among a run of entries that closed before a moment, by strategy id. */
export async function backdatedEntries(
  db: Queries,
  { firstEntryId, lastEntryId }: { firstEntryId: number; lastEntryId: number },
  until: number,
): Promise<Map<number, Backdated>> {
  const step = database().dialect === 'sqlite' ? ENTRIES_A_SQLITE_QUERY : Infinity;
  const sums = new Map<number, Backdated>();
  for (let first = firstEntryId; first <= lastEntryId; first += step) {
    await giveWay();
    const last = Math.min(first + step - 1, lastEntryId);
    type Row = { strategyId: number; trades: number | bigint } & PnlSum;
    for (const row of await select<Row>(db, BACKDATED, first, last, BigInt(until))) {
      const sum = sums.get(row.strategyId) ?? { trades: 0, netPnl: 0n };
      sum.trades += Number(row.trades);
      sum.netPnl += readPnlSum(row);
      sums.set(row.strategyId, sum);
    }
  }
  return sums;
}
