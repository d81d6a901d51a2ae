import type { MatchedRow } from '../../contracts/imports';
import { timeToIso } from '../../domain/time/calendar';
import { toDecimalOrNull } from '../../domain/money/money';
import type { Entry, TradeFacts } from '../../domain/ledger/trade';
import type { FileRow } from './file-records';

/** A row, and the stored trade that it is or may be, where the two differ. */
export interface Match {
  row: FileRow;
  entry: Entry;
}

function toResult({ closedAt, pnl, outcome }: TradeFacts): MatchedRow['from'] {
  return { closedAt: timeToIso(closedAt), pnl: toDecimalOrNull(pnl), outcome };
}

export function firstByLine(matches: readonly Match[], count: number): Match[] {
  return matches.toSorted((x, y) => x.row.line - y.row.line).slice(0, count);
}

export function toMatchedRow({ row, entry }: Match): MatchedRow {
  return { line: row.line, tradeId: entry.tradeId, from: toResult(entry), to: toResult(row.facts) };
}
