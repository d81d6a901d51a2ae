import { formatPnl } from '../wording/format';
import { formatMoment } from '../wording/format-time';
import type { Outcome } from '../ledger/trade';

/** What to do with rows that may be stored trades. */
export const LOOK_ALIKE_CHOICES = ['skip', 'add'] as const;

/** What to do with rows that are stored trades but for their amounts. */
export const NEW_AMOUNT_CHOICES = ['correct', 'keep', 'add'] as const;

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
