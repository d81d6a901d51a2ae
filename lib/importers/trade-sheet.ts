import { invalid } from '../domain/errors';
import { RESULT_ROLES } from '../domain/import';
import { nameKey } from '../domain/ledger/strategy';
import { asking } from '../domain/questions';
import { formatList } from '../domain/wording/format';
import { platformTable } from './fills/platforms';
import { FORMATS } from './formats';
import { findHeader, sampleUnder, suggestRoles } from './mapper/suggest';
import { quote, unreadable } from './problems';
import type { SheetChoice } from './sources/xlsx';
import type { Row } from './table';

const [HOLDS_DATES, HOLDS_FILLS, HOLDS_TRADES, RECOGNISED] = [100, 180, 200, 1000];

/** How much a sheet looks like a list of trades. */
function scoreOf(head: readonly Row[]): number {
  if (head.length < 2) return head.length - 2;
  if (FORMATS.some((format) => format.open(head))) return RECOGNISED;
  // A sheet of closed trades comes before the fills that they were made from.
  if (platformTable(head)) return HOLDS_FILLS;
  const header = findHeader(head);
  const sample = sampleUnder(header, head);
  const roles = suggestRoles(header, sample);
  const close = header.columns[roles.indexOf('closed_at')];
  const known = roles.filter((role) => role !== 'ignore').length;
  if (!close || !sample.values(close).some((value) => /\d/.test(value))) return known;
  return known + (roles.some((role) => RESULT_ROLES.includes(role)) ? HOLDS_TRADES : HOLDS_DATES);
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
    const least = [RECOGNISED, HOLDS_TRADES].find((score) => best.score >= score) ?? 0;
    const rivals = scored.filter(({ score }) => score >= least).map(({ sheet }) => sheet);
    if (rivals.length < 2) return best.sheet;
    const text = `More than one sheet may hold the trades: ${listed(rivals)}. Which is to be imported?`;
    const choices = rivals.map(({ name }, index) => ({
      label: name,
      answer: { sheet: name },
      likely: index === 0 && best.score !== next?.score,
    }));
    throw asking([{ option: 'sheet', text, choices }]);
  };
}
