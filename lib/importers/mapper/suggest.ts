import type { ColumnRole } from '../../domain/import';
import { splitAmount } from '../../domain/written-amount';
import { Header, spelling, type Column } from '../header';
import { textOf, type Row } from '../table';
import { sideOfWord, statusOfWord } from '../values/words';
import { splitUnit, SUMMED_ROLES, SYNONYMS } from './synonyms';

const MAX_TITLE_ROWS = 50;
const TIME_OF_DAY = /^(1899-12-3[01]T)?\d\d?:\d\d(:\d\d(\.\d+)?)?( ?[ap]m)?$/i;

export function valuesOf(column: Column, rows: readonly Row[]): string[] {
  return rows.map(({ cells }) => textOf(cells[column.index])).filter(Boolean);
}

function mostly(values: readonly string[], test: (value: string) => unknown): boolean {
  return values.filter(test).length > values.length / 2;
}

/** Some names mean several things, and the values under them tell which. */
function fits(role: ColumnRole, name: string, values: readonly string[]): boolean {
  const isClock = mostly(values, (value) => TIME_OF_DAY.test(value));
  if (role.endsWith('_clock')) return isClock;
  if (role.endsWith('_at')) return !isClock;
  if (role === 'side' && name !== 'side') return mostly(values, (value) => sideOfWord(value) ?? statusOfWord(value));
  if (role === 'outcome' && name === 'result') return !mostly(values, splitAmount);
  return true;
}

/** A role for each column, by index. Two equal claims to one role are both kept, for the user to settle. */
export function suggestRoles(header: Header, rows: readonly Row[]): ColumnRole[] {
  const roles: ColumnRole[] = header.columns.map(() => 'ignore');
  const names = header.columns.map(({ name }) => spelling(splitUnit(name).name));
  for (const { role, patterns } of SYNONYMS) {
    for (const pattern of patterns) {
      const claims = header.columns.filter((column) => {
        const name = names[column.index] ?? '';
        return roles[column.index] === 'ignore' && pattern.test(name) && fits(role, name, valuesOf(column, rows));
      });
      const isEssential = ['closed_at', 'pnl', 'gross_pnl', ...SUMMED_ROLES].includes(role);
      for (const { index } of isEssential ? claims : claims.slice(0, 1)) roles[index] = role;
      if (claims.length > 0) break;
    }
  }
  return roles;
}

/** The row with the most known names, under any titles. Failing that, the first of the widest rows. */
export function findHeader(head: readonly Row[]): Header {
  const headers = head.slice(0, MAX_TITLE_ROWS).map((row) => new Header(row));
  const filled = headers.map(({ spellings }) => spellings.filter(Boolean).length);
  const known = headers.map((header) => suggestRoles(header, []).filter((role) => role !== 'ignore').length);
  const scores = Math.max(...known) >= 2 ? known : filled;
  return headers[scores.indexOf(Math.max(...scores))] as Header;
}
