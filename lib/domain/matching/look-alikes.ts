import { formatPnl, plural } from '../wording/format';
import { formatMoment } from '../wording/format-time';
import { MAX_DESCRIBED } from '../import';
import type { Outcome } from '../ledger/trade';

/** What to do with rows that may be stored trades. */
export const LOOK_ALIKE_CHOICES = ['skip', 'add'] as const;

interface ClosedResult {
  closedAt: string;
  pnl: string | null;
  outcome: Outcome | null;
}

interface LookAlike {
  line: number;
  from: ClosedResult;
  to: ClosedResult;
}

export function describeClosedResult({ pnl, outcome, closedAt }: ClosedResult, timeZone: string): string {
  return `${pnl === null ? outcome : formatPnl(pnl)} on ${formatMoment(closedAt, timeZone)}`;
}

export function describeLookAlike({ line, from, to }: LookAlike, timeZone: string): string {
  return `Line ${line}: ${describeClosedResult(to, timeZone)}; on record, ${describeClosedResult(from, timeZone)}.`;
}

export function describeLookAlikes(count: number, rows: readonly LookAlike[], timeZone: string): string {
  return [
    `${plural(count, 'row')} may be on record already, with the amount rounded or the time left out, so nothing was stored. Choose skip for the same trades, or add for others.`,
    ...rows.slice(0, MAX_DESCRIBED).map((row) => describeLookAlike(row, timeZone)),
  ].join('\n');
}
