import { FORMATS } from './formats';
import { findHeader, suggestRoles } from './mapper/suggest';
import { quote, unreadable } from './problems';
import type { SheetChoice } from './sources/xlsx';
import type { Row } from './table';

const RESULT_ROLES = ['pnl', 'gross_pnl', 'outcome'];
const [HOLDS_TRADES, RECOGNISED] = [100, 1000];

/** How much a sheet looks like a list of trades. */
function scoreOf(head: readonly Row[]): number {
  if (head.length < 2) return head.length - 2;
  if (FORMATS.some((format) => format.open(head))) return RECOGNISED;
  const header = findHeader(head);
  const rows = head.filter(({ line }) => line > header.row.line);
  const roles = suggestRoles(header, rows).filter((role) => role !== 'ignore');
  const holdsTrades =
    rows.length > 0 && roles.includes('closed_at') && roles.some((role) => RESULT_ROLES.includes(role));
  return roles.length + (holdsTrades ? HOLDS_TRADES : 0);
}

/** Chooses the sheet that looks most like a list of trades, and refuses a workbook in which two do equally. */
export const tradeSheet: SheetChoice = async (sheets) => {
  const scored = [];
  for (const sheet of sheets) scored.push({ sheet, score: scoreOf(await sheet.head()) });
  const [best, next] = scored.sort((x, y) => y.score - x.score);
  if (!best) throw unreadable('has no visible sheet. Unhide the one with the trades.');
  if (best.score >= HOLDS_TRADES && next?.score === best.score) {
    throw unreadable(
      `has trades on more than one sheet (${quote(best.sheet.name)} and ${quote(next.sheet.name)}). Save each as its own file.`,
    );
  }
  return best.sheet;
};
