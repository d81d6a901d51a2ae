import { COLUMN_LABELS, type ColumnRole } from '../../domain/import';
import type { Choice, Question } from '../../domain/questions';
import type { Column } from '../header';
import { quote } from '../problems';
import { mappingOf, namesOf, type MappedTable } from './columns-by-role';
import { NET } from './hints';
import { asGross, costsIn, mayBeResults, seemsBeforeCosts } from './money-questions';
import { nameOf, SUMMED_ROLES } from './synonyms';
import { mayBeCloses } from './time-questions';

const MAX_OFFERED = 12;

export function offer(
  { sample }: MappedTable,
  columns: readonly Column[],
  role: ColumnRole,
  likely?: Column,
): Choice[] {
  return columns.slice(0, MAX_OFFERED).map((column) => ({
    label: `${quote(column.name)}, which starts with ${quote(sample.values(column)[0] ?? '')}`,
    answer: { mapping: mappingOf([column], role) },
    likely: column === likely,
  }));
}

/** Beside costs, naming the P&L's column also has to say whether they are in it. */
function beforeAndAfter(table: MappedTable, column: Column, net: Choice, signed: readonly Column[]): Choice[] {
  const costs = costsIn(table, column).filter((cost) => cost !== column);
  if (costs.length === 0 || (signed.length > 0 && !signed.includes(column))) return [net];
  const isGross = seemsBeforeCosts(column, costs, table.sample);
  return [
    {
      label: `${quote(column.name)}, less the costs in ${namesOf(costs)}`,
      answer: { mapping: asGross(table, column, costs) },
      likely: net.likely && isGross,
    },
    { ...net, label: `${quote(column.name)}, which is net already`, likely: net.likely && !isGross },
  ];
}

function whichResult(table: MappedTable): Question {
  const { header } = table;
  const isFills = header.find(/^(quantity|qty|filledqty|shares|size)$/) && header.find(/price$/);
  // The cash that a fill moves has both signs too, but is no result.
  const candidates = mayBeResults(table).filter(
    ({ column, isSigned }) => !isFills || (isSigned && !/amount|total|cash/.test(nameOf(column))),
  );
  const columns = candidates.map(({ column }) => column);
  const signed = candidates.filter(({ isSigned }) => isSigned).map(({ column }) => column);
  const likely = signed.find((column) => NET.test(nameOf(column))) ?? (signed.length > 1 ? undefined : signed[0]);
  const text =
    isFills && columns.length === 0
      ? 'This file has prices but no P&L. If its rows are closed trades, say which column holds the P&L. If they are fills, say which hold the quantity and the price.'
      : 'No heading names the P&L or the outcome. Which column holds the P&L?';
  const choices = offer(table, columns, 'pnl', likely).flatMap((net, index) =>
    beforeAndAfter(table, columns[index] as Column, net, signed),
  );
  return { option: 'mapping', text, choices };
}

function whichClose(table: MappedTable): Question {
  const columns = [...mayBeCloses(table), ...(table.by.opened_at ?? [])];
  const choices = offer(table, columns, 'closed_at', columns[0]);
  const [close, entry, third] = columns;
  const isEntry = close && entry && !third && table.sample.timePairs(entry, close).every(([x, y]) => x <= y);
  if (isEntry && choices[0]) choices[0].answer = { mapping: { [close.name]: 'closed_at', [entry.name]: 'opened_at' } };
  return { option: 'mapping', text: 'No heading names the close time. Which column holds it?', choices };
}

function whichOf(table: MappedTable, role: ColumnRole, columns: readonly Column[]): Question {
  const choices = offer(table, columns, role).map((choice) => ({
    ...choice,
    answer: { mapping: { ...mappingOf(columns, 'ignore'), ...choice.answer.mapping } },
  }));
  return { option: 'mapping', text: `${namesOf(columns)} could each be “${COLUMN_LABELS[role]}”. Which is?`, choices };
}

export function doubledRoles(table: MappedTable): Question[] {
  return (Object.entries(table.by) as [ColumnRole, Column[]][])
    .filter(([role, { length }]) => length > 1 && role !== 'ignore' && !SUMMED_ROLES.includes(role))
    .map(([role, columns]) => whichOf(table, role, columns));
}

/** Asks for a role that no column has, or that two have. */
export function roleQuestions(table: MappedTable): Question[] {
  const { by } = table;
  return [
    ...(by.pnl || by.gross_pnl || by.outcome ? [] : [whichResult(table)]),
    ...(by.closed_at || (by.opened_at && by.open_clock && by.close_clock) ? [] : [whichClose(table)]),
    ...doubledRoles(table),
  ];
}
