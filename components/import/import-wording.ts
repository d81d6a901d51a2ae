import type { ImportReport } from '@/lib/contracts/imports';
import { problemOf, type DeskError } from '@/lib/domain/errors';
import { plural } from '@/lib/domain/format';
import type { ColumnRole } from '@/lib/domain/import';

/** In the order offered. */
export const COLUMN_LABELS: Record<ColumnRole, string> = {
  ignore: 'Not imported',
  closed_at: 'Close date or time',
  pnl: 'P&L after fees',
  gross_pnl: 'P&L before fees',
  outcome: 'Win, loss or scratch',
  fees: 'Fees, positive for a cost',
  signed_fees: 'Fees, negative for a cost',
  strategy: 'Strategy',
  currency: 'Currency',
  stage: 'Live, paper or backtest',
  symbol: 'Symbol',
  side: 'Long or short',
  opened_at: 'Open date or time',
  close_clock: 'Close time of day',
  open_clock: 'Open time of day',
  position_id: 'Position ID',
  external_id: 'Trade ID',
  status: 'Open, closed or cancelled',
  running_total: 'Running total of P&L',
  note: 'Note',
};

/** Closing words that serve the command line, where the options are not on show. */
const OPTION_LIST = / (Choose \w+ or \w+|The columns on line \d+ are .*)\.$/s;
/** Quoted text is matched first so that the file's own words are left alone. */
const ROLE_NAME = /"(?:[^"\\]|\\.)*"|\b(pnl|gross_pnl|closed_at|signed_fees|fees(?= \())\b(?: \([^)]*\))?/g;

/** The server's problem as a sentence, with column roles named as the screen names them. */
export function inPlainWords(error: DeskError): string {
  const problem = problemOf(error)
    .replace(OPTION_LIST, '')
    .replace(ROLE_NAME, (text, role?: ColumnRole) => (role ? `“${COLUMN_LABELS[role]}”` : text));
  return problem.charAt(0).toUpperCase() + problem.slice(1);
}

/** Some problems are written to follow the word "file". */
export function describeRefusal(error: DeskError): string {
  return `This file cannot be imported: ${problemOf(error).replace(/^(?=(is|has|holds|names|cannot) )/, 'it ')}`;
}

/** What the import would do or, once `stored`, did. */
export function describeImport(
  { trades, added, corrected, changed, strategies }: ImportReport,
  stored: boolean,
): string {
  if (trades === 0) return 'There is nothing to import: the file has no closed trades.';
  if (added + corrected === 0)
    return changed > 0
      ? `There are no new trades, but ${plural(changed, 'known trade has', 'known trades have')} other values in this file.`
      : 'There is nothing new: every trade in this file is already on record.';
  const [first, ...others] = new Set(strategies.filter((row) => row.added > 0).map(({ name }) => name));
  const where = others.length > 0 ? plural(others.length + 1, 'strategy', 'strategies') : `“${first}”`;
  const deeds = [
    added > 0 && `${stored ? 'added' : 'add'} ${plural(added, 'trade')} to ${where}`,
    corrected > 0 && `${stored ? 'corrected' : 'correct'} ${plural(corrected, 'trade')}`,
  ];
  return `This import ${stored ? '' : 'will '}${deeds.filter(Boolean).join(' and ')}.`;
}
