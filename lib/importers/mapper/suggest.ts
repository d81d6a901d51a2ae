import type { ColumnRole } from '../../domain/import';
import { readTags, tagsProblem } from '../../domain/ledger/tags';
import { splitAmount } from '../../domain/money/written-amount';
import { Header, possibleHeaders, type Column } from '../header';
import { textOf, type Row } from '../table';
import { isCurrency, isCurrencyPair } from '../values/units';
import { sideOfWord, statusOfWord } from '../values/words';
import { mostly, Sample } from './sample';
import { suggestOutcome } from './suggest-outcome';
import { suggestTimes } from './suggest-times';
import { nameOf, SUMMED_ROLES, SYNONYMS, TAG_ROLES, takenBy } from './synonyms';

export function areRowNumbers(values: readonly string[]): boolean {
  const numbers = values.map(Number).sort((x, y) => x - y);
  return numbers.length > 1 && [0, 1].some((first) => numbers.every((number, index) => number === first + index));
}

/** A column headed "Mistake" or "Label" may hold sentences, figures or a yes or no. */
function isNoTag(value: string): boolean {
  return /^(y|n|yes|no|true|false|[\d.]+)$/i.test(value) || tagsProblem(readTags(value)) !== undefined;
}

/** Some names mean several things, and the values under them or the headings beside them tell which. */
function fits(role: ColumnRole, column: Column, header: Header, sample: Sample): boolean {
  const [name, values] = [nameOf(column), sample.values(column)];
  if (role.endsWith('_clock')) return sample.areClocks(column);
  if (role.endsWith('_at')) {
    // Where "Close time" has the date too, "Close date" says less.
    const fuller = name.endsWith('date') && name !== 'date' ? header.find(name.replace(/date$/, 'time')) : undefined;
    return !sample.areClocks(column) && !(fuller && sample.areDates(fuller));
  }
  if (TAG_ROLES.includes(role) && !name.includes('tags')) return !values.some(isNoTag);
  if (role === 'side' && name !== 'side')
    return values.some(sideOfWord) && mostly(values, (value) => sideOfWord(value) ?? statusOfWord(value));
  if (role === 'outcome' && name === 'result') return !mostly(values, splitAmount);
  if (name === 'currency' && role === 'currency' && mostly(values, (value) => /^[a-z]$/i.test(value))) return false;
  if (name === 'currency') return mostly(values, isCurrencyPair) === (role === 'symbol');
  if (name === 'asset' && role === 'currency') return header.has('Symbol') && values.every(isCurrency);
  if (name === 'ticket') return !areRowNumbers(values);
  // Tradovate's position id covers many round trips, and vectorbt's is a row number, so neither is used.
  return role !== 'position_id' || !header.find('Bought Timestamp', 'Exit Trade Id');
}

/**
 * A role for each column, by index, around those that the user has chosen. Two equal claims to one role are both kept,
 * for the user to settle.
 */
export function suggestRoles(
  header: Header,
  sample: Sample,
  chosen: ReadonlyMap<number, ColumnRole> = new Map(),
): ColumnRole[] {
  const roles = header.columns.map(({ index }) => chosen.get(index) ?? 'ignore');
  const unsaid = header.columns.filter(({ index }) => !chosen.has(index));
  const having = (...wanted: ColumnRole[]): Column[] =>
    unsaid.filter(({ index }) => wanted.includes(roles[index] ?? 'ignore'));
  const [names, taken] = [header.columns.map(nameOf), takenBy(chosen.values())];
  for (const { role, patterns } of SYNONYMS.filter(({ role }) => !taken.includes(role))) {
    for (const pattern of patterns) {
      const claims = having('ignore').filter(
        (column) => pattern.test(names[column.index] ?? '') && fits(role, column, header, sample),
      );
      const isEssential = ['closed_at', 'pnl', 'gross_pnl', ...SUMMED_ROLES].includes(role);
      for (const { index } of isEssential ? claims : claims.slice(0, 1)) roles[index] = role;
      if (claims.length > 0) break;
    }
  }
  suggestTimes(having('ignore'), sample, roles);
  if (!roles.includes('outcome')) {
    const amounts = header.columns.find(({ index }) => roles[index] === 'pnl' || roles[index] === 'gross_pnl');
    const outcome = suggestOutcome(having('ignore', 'status', ...TAG_ROLES), amounts, sample);
    if (outcome) roles[outcome.index] = 'outcome';
  }
  return roles;
}

function isTrade(row: Row): boolean {
  const [{ columns }, sample] = [new Header(row), new Sample([row])];
  return columns.some((column) => sample.areDates(column)) && row.cells.some((cell) => splitAmount(textOf(cell)));
}

/**
 * The opening row with the most known column names, or failing that the first of the widest rows. Where that is
 * a trade already, the table has no headings, and gets blank ones above its first trade.
 */
export function findHeader(head: readonly Row[]): Header {
  const headers = possibleHeaders(head);
  const filled = headers.map(({ spellings }) => spellings.filter(Boolean).length);
  const known = headers.map(
    (header) => suggestRoles(header, new Sample([])).filter((role) => role !== 'ignore').length,
  );
  if (Math.max(...known) >= 2) return headers[known.indexOf(Math.max(...known))] as Header;

  const firstTrade = headers.findIndex(({ row }) => isTrade(row));
  const above = firstTrade < 0 ? filled : filled.slice(0, firstTrade);
  const widest = Math.max(0, ...above);
  const trade = headers[firstTrade]?.row;
  if (!trade || widest > (filled[firstTrade] ?? 0) / 2) return headers[above.indexOf(widest)] as Header;
  const width = Math.max(...headers.slice(firstTrade).map(({ columns }) => columns.length));
  return new Header({ line: trade.line - 1, cells: Array<string>(width).fill('') });
}

export function sampleUnder({ row }: Header, head: readonly Row[]): Sample {
  return new Sample(head.filter(({ line }) => line > row.line));
}
