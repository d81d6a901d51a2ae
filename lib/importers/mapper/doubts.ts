import { splitAmount } from '../../domain/money/written-amount';
import type { Column } from '../header';
import { quote } from '../problems';
import type { Row } from '../table';
import { readTime } from '../values/written-time';
import { isNegative, mostly, valuesOf } from './column-values';
import type { ColumnsByRole } from './columns-by-role';
import type { Naming } from './role-naming';
import { nameOf } from './synonyms';

/** A question about one column. The user answers it by choosing the column's role, even the one already suggested. */
interface Doubt {
  column: Column;
  question: string;
}

type Check = (by: ColumnsByRole, rows: readonly Row[], call: Naming) => Doubt[];

const EXIT = /exit|clos|sold|sell|^end/;
const COST = /^[^%]*(fees?|commissions?|brokerage|tax(es)?|funding|financing|charges?|rollover)$/;

function charged(column: Column, rows: readonly Row[]): string[] {
  return valuesOf(column, rows).filter((value) => /[1-9]/.test(value) && splitAmount(value));
}

function ask(columns: readonly Column[] | undefined, test: (column: Column) => unknown, question: string): Doubt[] {
  return (columns ?? []).filter(test).map((column) => ({ column, question: `${quote(column.name)} ${question}` }));
}

function grossOrNet(by: ColumnsByRole, rows: readonly Row[], call: Naming): Doubt[] {
  const fees = [...(by.fees ?? []), ...(by.signed_fees ?? [])].find((column) => charged(column, rows).length > 0);
  if (!fees || by.gross_pnl || by.running_total?.some((column) => nameOf(column).includes('net'))) return [];
  return ask(
    by.pnl,
    (column) => /^(reali[sz]ed)?(profit|gain)$/.test(nameOf(column)),
    `could be before or after ${quote(fees.name)}. Say whether it is ${call('pnl', 'net')} or ${call('gross_pnl')}.`,
  );
}

function signOfFees(by: ColumnsByRole, rows: readonly Row[], call: Naming): Doubt[] {
  // Under the product's own headings, a negative fee is a rebate.
  const isOwn = by.gross_pnl?.[0]?.name === 'gross_pnl';
  return ask(
    by.pnl ? [] : by.fees,
    (column) => !(isOwn && nameOf(column) === 'fees') && mostly(charged(column, rows), isNegative),
    `is mostly negative. Say whether it is ${call('signed_fees', 'negative for a cost')} or ${call('fees', 'negative for a rebate')}.`,
  );
}

function otherCosts(by: ColumnsByRole, rows: readonly Row[], call: Naming): Doubt[] {
  if (by.pnl || !by.gross_pnl || by.fees?.some((column) => nameOf(column).startsWith('total'))) return [];
  return ask(
    by.ignore,
    (column) => COST.test(nameOf(column)) && charged(column, rows).length > 0,
    `may be a cost. Say whether it is ${call('fees', 'positive for a cost')}, ${call('signed_fees', 'negative for a cost')} or ${call('ignore')}.`,
  );
}

function lossesApart(by: ColumnsByRole, rows: readonly Row[], call: Naming): Doubt[] {
  const [amounts] = by.pnl ?? by.gross_pnl ?? [];
  if (!amounts || valuesOf(amounts, rows).some(isNegative)) return [];
  return ask(
    by.ignore,
    (column) => /^(net|gross)?loss(es)?$/.test(nameOf(column)) && charged(column, rows).length > 0,
    `may hold losses that ${quote(amounts.name)} leaves out. Put both in one column, or map it as ${call('ignore')}.`,
  );
}

function exitDate(by: ColumnsByRole, rows: readonly Row[], call: Naming): Doubt[] {
  const [closed] = by.closed_at ?? [];
  if (!closed || EXIT.test(nameOf(closed))) return [];
  // Plain numbers are left out, since an exit price could be read as a spreadsheet's day count.
  const isDate = (value: string): unknown => !splitAmount(value) && readTime(value);
  return ask(
    by.ignore,
    (column) => EXIT.test(nameOf(column)) && mostly(valuesOf(column, rows), isDate),
    `may be the close time, rather than ${quote(closed.name)}. Say whether it is ${call('closed_at')} or ${call('ignore')}.`,
  );
}

const CHECKS: readonly Check[] = [grossOrNet, signOfFees, otherCosts, lossesApart, exitDate];

/** The first question about a column whose role the user has not chosen. */
export function doubtIn(
  by: ColumnsByRole,
  rows: readonly Row[],
  said: ReadonlyMap<Column, unknown>,
  call: Naming,
): Doubt | undefined {
  return CHECKS.flatMap((check) => check(by, rows, call)).find(({ column }) => !said.has(column));
}
