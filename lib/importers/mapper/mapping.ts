import { createHash } from 'node:crypto';
import { invalid } from '../../domain/errors';
import type { ColumnRole, Mapping } from '../../domain/import';
import type { Layout } from '../format';
import { spelling, type Column, type Header } from '../header';
import { quote } from '../problems';
import type { Row } from '../table';
import { valuesOf } from './column-values';
import type { ColumnsByRole } from './columns-by-role';
import { doubtIn } from './doubts';
import { byLabel, byName, type Naming } from './role-naming';
import { suggestRoles } from './suggest';
import { suggestOutcome } from './suggest-outcome';
import { SUMMED_ROLES } from './synonyms';

export function signatureOf(header: Header): string {
  return createHash('sha256').update(header.spellings.filter(Boolean).sort().join()).digest('base64url');
}

/** Names that tell columns apart even where the header leaves one blank or uses one twice. */
function labelled({ columns, spellings }: Header): Column[] {
  return columns.map(({ index, name }) => {
    if (name === '') return { index, name: `Column ${index + 1}` };
    return {
      index,
      name: spellings.indexOf(spellings[index] ?? '') === index ? name : `${name} (column ${index + 1})`,
    };
  });
}

/** Why a file cannot be imported with these roles, whether they were suggested or chosen by the user. */
function faultIn(by: ColumnsByRole, header: Header, call: Naming): string | undefined {
  if (!by.pnl && !by.gross_pnl && !by.outcome) {
    const isFills = header.find(/^(quantity|qty|filledqty|shares|size)$/) && header.find(/price$/);
    return isFills
      ? `this file lists orders or fills with no P&L, and Edgebook needs closed trades. Export the closed trades, or say which column is ${call('pnl')}.`
      : `no column holds the P&L or the outcome. Say which is ${call('pnl')}, ${call('gross_pnl')} or ${call('outcome')}.`;
  }
  if (!by.closed_at && !(by.opened_at && by.open_clock && by.close_clock))
    return `no column holds the close time. Say which is ${call('closed_at')}.`;
  const twice = Object.entries(by).find(
    ([role, { length }]) => length > 1 && role !== 'ignore' && !SUMMED_ROLES.includes(role as ColumnRole),
  );
  return (
    twice &&
    `${twice[1].map(({ name }) => quote(name)).join(' and ')} could each be ${call(twice[0] as ColumnRole)}. Say which.`
  );
}

function takenBy(roles: Iterable<ColumnRole>): ColumnRole[] {
  return [...roles].filter((role) => role !== 'ignore' && !SUMMED_ROLES.includes(role));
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

/**
 * Applies the user's choices on top of the suggested roles. Throws a question if the result is unusable or in doubt.
 */
export function resolveMapping(
  header: Header,
  rows: readonly Row[],
  given: Mapping,
): { by: ColumnsByRole; layout: Layout } {
  const columns = labelled(header);
  const chosen = new Map<Column, ColumnRole>();
  const unknown = Object.entries(given).filter(([name, role]) => {
    const column =
      columns.find((own) => own.name === name) ?? columns.find((own) => spelling(own.name) === spelling(name));
    return !(column && chosen.set(column, role));
  });
  const taken = takenBy(chosen.values());
  const suggested = suggestRoles(header, rows).map((role) => (taken.includes(role) ? 'ignore' : role));
  const roleOf = (column: Column): ColumnRole => chosen.get(column) ?? suggested[column.index] ?? 'ignore';
  const having = (...roles: ColumnRole[]): Column[] => columns.filter((column) => roles.includes(roleOf(column)));
  if (having('outcome').length === 0) {
    const spare = having('ignore', 'status').filter((column) => !chosen.has(column));
    const outcome = suggestOutcome(spare, having('pnl', 'gross_pnl')[0], rows);
    if (outcome) suggested[outcome.index] = 'outcome';
  }

  const by: ColumnsByRole = {};
  for (const column of columns) (by[roleOf(column)] ??= []).push(column);
  const shown = columns.filter((column) => header.spellings[column.index] || valuesOf(column, rows).length > 0);
  const layout = {
    columns: shown.map((column) => ({
      name: column.name,
      examples: valuesOf(column, rows)
        .slice(0, 3)
        .map((value) => value.slice(0, 80)),
    })),
    mapping: Object.fromEntries(shown.map((column) => [column.name, roleOf(column)])),
    signature: signatureOf(header),
  };
  const problemWith = (call: Naming): { question: string; column?: Column } | undefined => {
    const fault = unknown[0] ? `there is no column ${quote(unknown[0][0])}.` : faultIn(by, header, call);
    return fault ? { question: fault } : doubtIn(by, rows, chosen, call);
  };
  const problem = problemWith(byName);
  if (!problem) return { by, layout };
  const names = shown.slice(0, 30).map(({ name }) => quote(name));
  throw invalid('mapping', `${problem.question} The columns on line ${header.row.line} are ${names.join(', ')}.`, {
    layout,
    question: problemWith(byLabel)?.question,
    doubted: problem.column?.name,
  });
}
