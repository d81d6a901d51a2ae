import { createHash } from 'node:crypto';
import { invalid } from '../../domain/errors';
import { COLUMN_LABELS, type ColumnRole, type Mapping } from '../../domain/import';
import { splitAmount } from '../../domain/written-amount';
import type { Layout } from '../format';
import { spelling, type Column, type Header } from '../header';
import { quote } from '../problems';
import type { Row } from '../table';
import { suggestRoles, valuesOf } from './suggest';
import { splitUnit, SUMMED_ROLES } from './synonyms';

export type ColumnsByRole = Partial<Record<ColumnRole, Column[]>>;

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

/** Scripts know a role by its name, which may need a gloss, and screens by its label. */
type Naming = (role: ColumnRole, gloss?: string) => string;
const byName: Naming = (role, gloss) => (gloss ? `${role} (${gloss})` : role);
const byLabel: Naming = (role) => `“${COLUMN_LABELS[role]}”`;

/** What cannot be imported whoever chose it. */
function faultIn(by: ColumnsByRole, header: Header, call: Naming): string | undefined {
  if (!by.pnl && !by.gross_pnl && !by.outcome) {
    const isFills = header.find(/^(quantity|qty|filledqty|shares|size)$/) && header.find(/price$/);
    return isFills
      ? `this file lists orders or fills with no P&L, and Edgebook needs closed trades. Export the closed trades, or say which column is ${call('pnl')}.`
      : `no column holds the P&L or the outcome. Say which is ${call('pnl')}, ${call('gross_pnl')} or ${call('outcome')}.`;
  }
  if (!by.closed_at) return `no column holds the close time. Say which is ${call('closed_at')}.`;
  const twice = Object.entries(by).find(
    ([role, { length }]) => length > 1 && role !== 'ignore' && !SUMMED_ROLES.includes(role as ColumnRole),
  );
  return (
    twice &&
    `${twice[1].map(({ name }) => quote(name)).join(' and ')} could each be ${call(twice[0] as ColumnRole)}. Say which.`
  );
}

/** What the headers leave open about fees, unless the user has said. */
function doubtIn(by: ColumnsByRole, rows: readonly Row[], said: ReadonlySet<Column>, call: Naming): string | undefined {
  const charged = (column: Column): string[] => valuesOf(column, rows).filter((value) => /[1-9]/.test(value));
  const nameOf = (column: Column): string => spelling(splitUnit(column.name).name);
  const [pnl] = by.pnl ?? [];
  const fees = [...(by.fees ?? []), ...(by.signed_fees ?? [])].find((column) => charged(column).length > 0);
  const totalIsNet = by.running_total?.some((column) => nameOf(column).includes('net'));
  if (
    pnl &&
    fees &&
    !said.has(pnl) &&
    !by.gross_pnl &&
    !totalIsNet &&
    /^(reali[sz]ed)?(profit|gain)$/.test(nameOf(pnl))
  ) {
    return `${quote(pnl.name)} could be before or after ${quote(fees.name)}. Say whether it is ${call('pnl', 'net')} or ${call('gross_pnl')}.`;
  }
  const allNegative = (column: Column): boolean =>
    charged(column).length > 0 && charged(column).every((value) => splitAmount(value)?.negative);
  const signed = by.fees?.find(
    (column) => !pnl && !said.has(column) && nameOf(column) !== 'fees' && allNegative(column),
  );
  return (
    signed &&
    `${quote(signed.name)} is always negative. Say whether it is ${call('signed_fees', 'negative for a cost')} or ${call('fees', 'negative for a rebate')}.`
  );
}

/** Lays the user's choices over the suggested ones, and asks where they leave the file unreadable or in doubt. */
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
  const taken = [...chosen.values()].filter((role) => !SUMMED_ROLES.includes(role));
  const suggested = suggestRoles(header, rows).map((role) => (taken.includes(role) ? 'ignore' : role));
  const roleOf = (column: Column): ColumnRole => chosen.get(column) ?? suggested[column.index] ?? 'ignore';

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
  const problemWith = (call: Naming): string | undefined =>
    (unknown[0] && `there is no column ${quote(unknown[0][0])}.`) ??
    faultIn(by, header, call) ??
    doubtIn(by, rows, new Set(chosen.keys()), call);
  const problem = problemWith(byName);
  if (!problem) return { by, layout };
  const names = shown.slice(0, 30).map(({ name }) => quote(name));
  throw invalid('mapping', `${problem} The columns on line ${header.row.line} are ${names.join(', ')}.`, {
    layout,
    question: problemWith(byLabel),
  });
}
