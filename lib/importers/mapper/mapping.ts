import { createHash } from 'node:crypto';
import { invalid } from '../../domain/errors';
import type { ColumnRole, Mapping } from '../../domain/import';
import { asking, type Question } from '../../domain/questions';
import type { Layout } from '../format';
import { spelling, type Column, type Header } from '../header';
import { quote } from '../problems';
import { mappingOf, namesOf, type ColumnsByRole, type MappedTable } from './columns-by-role';
import { currencyQuestions } from './currency-question';
import { moneyQuestions } from './money-questions';
import { roleQuestions } from './role-questions';
import type { Sample } from './sample';
import { suggestRoles } from './suggest';
import { TAG_ROLES, takenBy } from './synonyms';
import { timeQuestions } from './time-questions';

const MAX_NAMED = 30;

/** Undefined for a table with no headings, since nothing then shows that another file has the same columns. */
export function signatureOf({ spellings }: Header): string | undefined {
  const names = spellings.filter(Boolean).sort().join();
  return names ? createHash('sha256').update(names).digest('base64url') : undefined;
}

/** Names that tell columns apart even where the header leaves one blank or uses one twice. */
export function labelled({ columns, spellings }: Header): Column[] {
  return columns.map(({ index, name }) => {
    if (name === '') return { index, name: `Column ${index + 1}` };
    return {
      index,
      name: spellings.indexOf(spellings[index] ?? '') === index ? name : `${name} (column ${index + 1})`,
    };
  });
}

/**
 * Merges new choices with remembered ones. A remembered choice is dropped if its column or its role was chosen anew.
 */
export function laidOver(earlier: Mapping = {}, given: Mapping = {}): Mapping {
  const [names, taken] = [Object.keys(given).map(spelling), takenBy(Object.values(given))];
  const kept = Object.entries(earlier).filter(
    ([name, role]) => !names.includes(spelling(name)) && !taken.includes(role),
  );
  return { ...Object.fromEntries(kept), ...given };
}

export function columnNamed(columns: readonly Column[], name: string): Column | undefined {
  return columns.find((own) => own.name === name) ?? columns.find((own) => spelling(own.name) === spelling(name));
}

/** How the columns of one kind of table get their roles. */
export interface Mapper {
  /** A role for each column, by index, around those that the user has chosen. */
  suggest(header: Header, sample: Sample, chosen: ReadonlyMap<number, ColumnRole>): ColumnRole[];
  /** About roles that no column has, or that two have. They are asked before any doubt. */
  missing(table: MappedTable): Question[];
  doubts(table: MappedTable): Question[];
}

const TRADE_MAPPER: Mapper = {
  suggest: suggestRoles,
  missing: roleQuestions,
  doubts: (table) => [...moneyQuestions(table), ...currencyQuestions(table), ...timeQuestions(table)],
};

/** Gives each column a role, the user's choice or else a suggested one. Throws whatever that leaves to ask. */
export function resolveMapping(
  header: Header,
  sample: Sample,
  given: Mapping,
  mapper: Mapper = TRADE_MAPPER,
): { table: MappedTable; layout: Layout } {
  const columns = labelled(header);
  const chosen = new Map<Column, ColumnRole>();
  const unknown = Object.entries(given).find(([name, role]) => {
    const column = columnNamed(columns, name);
    return !(column && chosen.set(column, role));
  });
  const roles = mapper.suggest(header, sample, new Map([...chosen].map(([{ index }, role]) => [index, role])));
  const roleOf = ({ index }: Column): ColumnRole => roles[index] ?? 'ignore';
  const by: ColumnsByRole = {};
  for (const column of columns) (by[roleOf(column)] ??= []).push(column);

  const shown = columns.filter((column) => header.spellings[column.index] || sample.values(column).length > 0);
  const examplesOf = (column: Column): string[] =>
    sample
      .values(column)
      .slice(0, 3)
      .map((value) => value.slice(0, 80));
  const layout = {
    columns: shown.map((column) => ({ name: column.name, examples: examplesOf(column) })),
    mapping: mappingOf(shown, roleOf),
    signature: signatureOf(header),
  };
  const listed = `The columns are ${namesOf(shown.slice(0, MAX_NAMED))}.`;
  if (unknown) throw invalid('mapping', `there is no column ${quote(unknown[0])}. ${listed}`, { layout });

  const spare = shown.filter((column) => ['ignore', ...TAG_ROLES].includes(roleOf(column)) && !chosen.has(column));
  const table = { header, sample, by, said: new Set(chosen.keys()), spare };
  const missing = mapper.missing(table);
  const unanswerable = missing.find(({ choices }) => choices.length === 0);
  if (unanswerable) throw invalid('mapping', `${unanswerable.text} ${listed}`, { layout });
  const questions = missing.length > 0 ? missing : mapper.doubts(table);
  if (questions.length > 0) throw asking(questions, { layout });
  return { table, layout };
}
