import type { ColumnRole, Mapping } from '../../domain/import';
import type { Question } from '../../domain/questions';
import type { Column } from '../header';
import { quote } from '../problems';
import { mappingOf, namesOf, type MappedTable } from './columns-by-role';
import { COST, GROSS, MEASURE, NET, NOT_MONEY, PAID_EITHER_WAY, RESULT } from './hints';
import { mostly, nonZero, paired, type Sample, type Series } from './sample';
import { nameOf } from './synonyms';

/** Files round each column by itself. */
const ROUNDING = 0.011;

function typicalSize(amounts: Series): number {
  const sizes = nonZero(amounts).map(Math.abs);
  return sizes.sort((x, y) => x - y)[sizes.length >> 1] ?? 0;
}

function isCharged(column: Column, sample: Sample): boolean {
  return sample.isPartial || nonZero(sample.amounts(column)).length > 0;
}

function areMostlyNegative(column: Column, sample: Sample): boolean {
  return mostly(nonZero(sample.amounts(column)), (amount) => amount < 0);
}

function costRole(column: Column, sample: Sample): ColumnRole {
  return PAID_EITHER_WAY.test(nameOf(column)) || areMostlyNegative(column, sample) ? 'signed_fees' : 'fees';
}

function mayBeMoney(column: Column): boolean {
  return !NOT_MONEY.test(nameOf(column)) && (!MEASURE.test(nameOf(column)) || /pn?lvalue$/.test(nameOf(column)));
}

/** By its name or, in any language, by being amounts of one sign that are small beside the P&L. */
function mayBeCost(column: Column, result: Column, sample: Sample): boolean {
  const [name, amounts] = [nameOf(column), sample.amounts(column)];
  if (NOT_MONEY.test(name)) return false;
  if (COST.test(name)) return isCharged(column, sample);
  const charged = nonZero(amounts);
  const isCount = sample.values(column).every((value) => /^\d+$/.test(value));
  const isOneSign = new Set(charged.map(Math.sign)).size === 1;
  return (
    mayBeMoney(column) &&
    !RESULT.test(name) &&
    isOneSign &&
    !isCount &&
    typicalSize(amounts) < typicalSize(sample.amounts(result)) / 2
  );
}

/** What the costs come to in each row, whichever sign they are written with. */
function costsByRow(costs: readonly Column[], sample: Sample): number[] {
  return sample.rows.map((_, row) => costs.reduce((sum, cost) => sum + Math.abs(sample.amounts(cost)[row] ?? 0), 0));
}

function areEqual(xs: Series, ys: Series): boolean {
  const pairs = paired(xs, ys);
  return pairs.some(([x]) => x !== 0) && mostly(pairs, ([x, y]) => Math.abs(x - y) < ROUNDING, 0.9);
}

/** The costs that the table holds. Where one column adds up the others, they are left out. */
export function costsIn({ by, spare, sample }: MappedTable, result: Column): Column[] {
  const mapped = [...(by.fees ?? []), ...(by.signed_fees ?? [])].filter((column) => isCharged(column, sample));
  if (by.fees?.some((column) => nameOf(column).startsWith('total'))) return mapped;
  const all = [...mapped, ...spare.filter((column) => mayBeCost(column, result, sample))];
  const addsUpRest = (column: Column): boolean =>
    areEqual(
      costsByRow([column], sample),
      costsByRow(
        all.filter((other) => other !== column),
        sample,
      ),
    );
  // In a row or two, one cost may equal the rest by chance.
  const mayBeTotal = (column: Column): boolean => sample.rows.length > 4 || /total|all|sum/.test(nameOf(column));
  const total = all.length > 2 ? all.filter(mayBeTotal).find(addsUpRest) : undefined;
  return total ? [total] : all;
}

/** Whether `gross` less the costs gives `net`. */
function differByCosts(gross: Column, net: Column, costs: readonly Column[], sample: Sample): boolean {
  const [before, after] = [sample.amounts(gross), sample.amounts(net)];
  const gaps = before.map((amount, row) => (amount === undefined ? undefined : amount - (after[row] ?? NaN)));
  return areEqual(gaps, costsByRow(costs, sample));
}

function isKnownNet({ header, by, said, spare, sample }: MappedTable, result: Column, costs: Column[]): boolean {
  if (!by.pnl) return false;
  if (said.has(result) || NET.test(nameOf(result)) || by.gross_pnl) return true;
  // Under the product's own names, `pnl` is net by definition.
  const hasOwnNames = header.has('closed_at') || (result.name === 'pnl' && costs.every(({ name }) => name === 'fees'));
  if (hasOwnNames && nameOf(result) === 'pnl' && costs.length > 0) return true;
  const hasNetTotal = by.running_total?.some((column) => NET.test(nameOf(column)));
  return hasNetTotal || spare.some((column) => differByCosts(column, result, costs, sample));
}

function netElsewhere({ spare, sample }: MappedTable, result: Column, costs: Column[]): Question | undefined {
  const net = spare.filter(mayBeMoney).find((column) => {
    const pairs = paired(sample.amounts(result), sample.amounts(column));
    const isAlike = mostly(pairs, ([x, y]) => Math.abs(x - y) <= Math.abs(x) / 2) && pairs.some(([x, y]) => x !== y);
    const isAlwaysLess = pairs.every(([x, y]) => y <= x) && pairs.some(([x]) => x < 0);
    const isNamedNet =
      NET.test(nameOf(column)) && mostly(pairs, ([x, y]) => x * y >= 0) && pairs.some(([x, y]) => x !== y);
    return isNamedNet || (isAlike && isAlwaysLess) || differByCosts(result, column, costs, sample);
  });
  if (!net) return undefined;
  return {
    option: 'mapping',
    text: `${quote(net.name)} may be the P&L after costs, and ${quote(result.name)} the P&L before them. Is it?`,
    choices: [
      {
        label: `Yes: use ${quote(net.name)}`,
        answer: { mapping: { [net.name]: 'pnl', [result.name]: 'gross_pnl' } },
        likely: true,
      },
      { label: `No: leave ${quote(net.name)} out`, answer: { mapping: { [net.name]: 'ignore' } } },
    ],
  };
}

/** Prices move in ticks and fees do not, so of a P&L and that P&L plus its costs, the rounder is before them. */
export function seemsBeforeCosts(result: Column, costs: readonly Column[], sample: Sample): boolean {
  const name = nameOf(result);
  if (NET.test(name) || GROSS.test(name)) return !NET.test(name);
  const pairs = paired(sample.amounts(result), costsByRow(costs, sample));
  const roundness = (amounts: number[]): number =>
    amounts.filter((amount) => Math.round(amount * 100) % 25 === 0).length;
  const lead = roundness(pairs.map(([amount]) => amount)) - roundness(pairs.map(([amount, cost]) => amount + cost));
  // Brokers head a column "Profit" or "Realized" before costs; people who keep a journal write down what they kept.
  const isTelling = Math.abs(lead) > pairs.length / 2 && costs.every((cost) => COST.test(nameOf(cost)));
  return isTelling ? lead > 0 : /^(reali[sz]ed|profit$|gain$)/.test(name);
}

/** The mapping that takes the costs off a column. */
export function asGross({ by, said, sample }: MappedTable, result: Column, costs: readonly Column[]): Mapping {
  const unsaid = costs.filter((column) => !said.has(column));
  const covered = (by.fees ?? []).filter((fee) => !costs.includes(fee) && !said.has(fee) && isCharged(fee, sample));
  return {
    [result.name]: 'gross_pnl',
    ...mappingOf(covered, 'ignore'),
    ...mappingOf(unsaid, (cost) => costRole(cost, sample)),
  };
}

function grossOrNet(table: MappedTable, result: Column, costs: Column[]): Question | undefined {
  if (costs.length === 0) return undefined;
  const seemsGross = seemsBeforeCosts(result, costs, table.sample);
  return {
    option: 'mapping',
    text: `${quote(result.name)} could be before or after the costs in ${namesOf(costs)}. Which is it?`,
    choices: [
      {
        label: 'Before: subtract them',
        answer: { mapping: asGross(table, result, costs) },
        likely: seemsGross,
      },
      { label: 'After: it is net already', answer: { mapping: { [result.name]: 'pnl' } }, likely: !seemsGross },
    ],
  };
}

function otherCosts({ spare, sample }: MappedTable, result: Column, costs: Column[]): Question[] {
  return costs
    .filter((column) => spare.includes(column))
    .map((column) => ({
      option: 'mapping',
      text: `${quote(column.name)} may be a cost that ${quote(result.name)} leaves out. Is it?`,
      choices: [
        { label: 'Yes: subtract it', answer: { mapping: { [column.name]: costRole(column, sample) } }, likely: true },
        { label: 'No: leave it out', answer: { mapping: { [column.name]: 'ignore' } } },
      ],
    }));
}

function signOfFees({ by, said, sample }: MappedTable, result: Column): Question[] {
  // Under the product's own headings, a negative fee is a rebate.
  const isOwn = (column: Column): boolean => result.name === 'gross_pnl' && nameOf(column) === 'fees';
  return (by.fees ?? [])
    .filter((column) => !said.has(column) && !isOwn(column) && areMostlyNegative(column, sample))
    .map(({ name }) => ({
      option: 'mapping',
      text: `${quote(name)} is mostly negative. What does a negative amount mean?`,
      choices: [
        { label: 'A cost', answer: { mapping: { [name]: 'signed_fees' } }, likely: true },
        { label: 'A rebate', answer: { mapping: { [name]: 'fees' } } },
      ],
    }));
}

function lossesApart({ spare, sample }: MappedTable, result: Column): Question | undefined {
  if (nonZero(sample.amounts(result)).some((amount) => amount < 0)) return undefined;
  const losses = spare.find((column) => /^(net|gross)?loss(es)?$/.test(nameOf(column)) && isCharged(column, sample));
  return (
    losses && {
      option: 'mapping',
      text: `${quote(losses.name)} may hold losses that ${quote(result.name)} leaves out. If it does, put both in one column.`,
      choices: [{ label: 'It holds no results: leave it out', answer: { mapping: { [losses.name]: 'ignore' } } }],
    }
  );
}

/** Columns that could be the P&L, the likeliest first. */
export function mayBeResults({ spare, sample }: MappedTable): { column: Column; isSigned: boolean }[] {
  const candidates = spare.filter((column) => mayBeMoney(column) && !COST.test(nameOf(column)));
  return candidates
    .flatMap((column) => {
      const amounts = nonZero(sample.amounts(column));
      // A column of 1 and -1 is a direction.
      const isSigned = new Set(amounts.map(Math.sign)).size === 2 && amounts.some((amount) => Math.abs(amount) !== 1);
      return amounts.length > 0 && !sample.areDates(column) ? { column, isSigned } : [];
    })
    .sort((x, y) => Number(y.isSigned) - Number(x.isSigned));
}

function amountsBesideOutcome(table: MappedTable, outcome: Column): Question[] {
  const columns = mayBeResults(table)
    .filter(({ column, isSigned }) => isSigned || NET.test(nameOf(column)))
    .map(({ column }) => column);
  const likeliest = columns.find((column) => NET.test(nameOf(column))) ?? columns[0];
  if (!likeliest) return [];
  const choices = columns.map((column) => ({
    label: `Use ${quote(column.name)}, which is after fees`,
    answer: { mapping: mappingOf([column], 'pnl') },
    likely: column === likeliest,
  }));
  return [
    {
      option: 'mapping',
      text: `${quote(outcome.name)} gives each trade's outcome, but ${namesOf(columns)} may give its P&L. Which is to be used?`,
      choices: [...choices, { label: 'Only the outcomes', answer: { mapping: mappingOf(columns, 'ignore') } }],
    },
  ];
}

/** Accounts for every column of amounts that could change a trade's P&L. */
export function moneyQuestions(table: MappedTable): Question[] {
  const { by, said } = table;
  const [result] = by.pnl ?? by.gross_pnl ?? [];
  if (!result) return by.outcome?.[0] ? amountsBesideOutcome(table, by.outcome[0]) : [];
  const losses = lossesApart(table, result);
  if (losses) return [losses];
  const costs = costsIn(table, result);
  if (isKnownNet(table, result, costs)) return [];
  const net = said.has(result) ? undefined : netElsewhere(table, result, costs);
  if (net) return [net];
  if (!by.pnl) return [...signOfFees(table, result), ...otherCosts(table, result, costs)];
  const question = grossOrNet(table, result, costs);
  return question ? [question] : [];
}
