import { invalid } from '../domain/errors';
import { nameKey } from '../domain/ledger/strategy';
import { asking } from '../domain/questions';
import { formatList } from '../domain/wording/format';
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

function listed(sheets: readonly { name: string }[]): string {
  return formatList(sheets.map(({ name }) => quote(name)));
}

/** Chooses the sheet that is named, or else the one that holds trades. It asks where several do. */
export function tradeSheet(wanted?: string): SheetChoice {
  return async (sheets) => {
    if (wanted !== undefined) {
      const named =
        sheets.find(({ name }) => name === wanted) ?? sheets.find(({ name }) => nameKey(name) === nameKey(wanted));
      if (!named) throw invalid('sheet', `there is no sheet ${quote(wanted)}. The workbook has ${listed(sheets)}.`);
      return named;
    }
    const scored = [];
    for (const sheet of sheets) scored.push({ sheet, score: scoreOf(await sheet.head()) });
    const [best, next] = scored.sort((x, y) => y.score - x.score);
    if (!best) throw unreadable('has no visible sheet. Unhide the one with the trades.');
    const least = best.score === RECOGNISED ? RECOGNISED : HOLDS_TRADES;
    const rivals = scored.filter(({ score }) => score >= least).map(({ sheet }) => sheet);
    if (rivals.length < 2) return best.sheet;
    const text = `The workbook has trades on more than one sheet (${listed(rivals)}). Which is to be imported?`;
    const choices = rivals.map(({ name }, index) => ({
      label: name,
      answer: { sheet: name },
      likely: index === 0 && best.score !== next?.score,
    }));
    throw asking([{ option: 'sheet', text, choices }]);
  };
}
