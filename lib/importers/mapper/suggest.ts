import type { ColumnRole } from '../../domain/import';
import { splitAmount } from '../../domain/money/written-amount';
import { possibleHeaders, type Column, type Header } from '../header';
import type { Row } from '../table';
import { isCurrencyPair } from '../values/units';
import { sideOfWord, statusOfWord } from '../values/words';
import { areClocks, mostly, valuesOf } from './column-values';
import { suggestTimes } from './suggest-times';
import { nameOf, SUMMED_ROLES, SYNONYMS } from './synonyms';

function areRowNumbers(values: readonly string[]): boolean {
  const numbers = values.map(Number).sort((x, y) => x - y);
  return numbers.length > 1 && [0, 1].some((first) => numbers.every((number, index) => number === first + index));
}

/** Some names mean several things, and the values under them or the headings beside them tell which. */
function fits(role: ColumnRole, column: Column, header: Header, rows: readonly Row[]): boolean {
  const [name, values] = [nameOf(column), valuesOf(column, rows)];
  if (role.endsWith('_clock')) return areClocks(values);
  if (role.endsWith('_at')) return !areClocks(values);
  if (role === 'side' && name !== 'side')
    return values.some(sideOfWord) && mostly(values, (value) => sideOfWord(value) ?? statusOfWord(value));
  if (role === 'outcome' && name === 'result') return !mostly(values, splitAmount);
  if (name === 'currency') return mostly(values, isCurrencyPair) === (role === 'symbol');
  if (name === 'ticket') return !areRowNumbers(values);
  // Tradovate's position id covers many round trips, and vectorbt's is a row number, so neither is used.
  return role !== 'position_id' || !header.find('Bought Timestamp', 'Exit Trade Id');
}

/** A role for each column, by index. Two equal claims to one role are both kept, for the user to settle. */
export function suggestRoles(header: Header, rows: readonly Row[]): ColumnRole[] {
  const roles: ColumnRole[] = header.columns.map(() => 'ignore');
  const names = header.columns.map(nameOf);
  for (const { role, patterns } of SYNONYMS) {
    for (const pattern of patterns) {
      const claims = header.columns.filter((column) => {
        const name = names[column.index] ?? '';
        return roles[column.index] === 'ignore' && pattern.test(name) && fits(role, column, header, rows);
      });
      const isEssential = ['closed_at', 'pnl', 'gross_pnl', ...SUMMED_ROLES].includes(role);
      for (const { index } of isEssential ? claims : claims.slice(0, 1)) roles[index] = role;
      if (claims.length > 0) break;
    }
  }
  suggestTimes(header.columns, rows, roles);
  return roles;
}

/** The header is the opening row with the most known column names, or failing that the first of the widest rows. */
export function findHeader(head: readonly Row[]): Header {
  const headers = possibleHeaders(head);
  const filled = headers.map(({ spellings }) => spellings.filter(Boolean).length);
  const known = headers.map((header) => suggestRoles(header, []).filter((role) => role !== 'ignore').length);
  const scores = Math.max(...known) >= 2 ? known : filled;
  return headers[scores.indexOf(Math.max(...scores))] as Header;
}
