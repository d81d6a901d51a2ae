import { FILL_LABELS, type ColumnRole } from '../../domain/import';
import type { Choice, Question } from '../../domain/questions';
import type { Column } from '../header';
import { mappingOf, namesOf, type MappedTable } from '../mapper/columns-by-role';
import { COST, LATER_EVENT } from '../mapper/hints';
import { doubledRoles, offer } from '../mapper/role-questions';
import { mostly, nonZero, paired } from '../mapper/sample';
import { nameOf } from '../mapper/synonyms';
import { quote } from '../problems';
import { textOf } from '../table';
import { isCurrency } from '../values/units';
import { actionOfWord, OF_THE_FILL, orderStatusOfWord } from './fill-words';
import { ownCurrencyOf } from './own-currency';
import { quantityDoubt } from './quantity-doubt';
import { FILL_TIME } from './suggest-fills';

type Role = keyof typeof FILL_LABELS;

/** Figures that cannot change a fill's result: ids, what was ordered, balances and market data. */
const HARMLESS =
  /(id|no|nr|number|index|ticket|ref|#|cusip|isin|magic)$|^(order|seq|row|column1$|unnamed)|balance|equity|margin|leverage|limit|stop|trigger|target|takeprofit|^(sl|tp|bid|ask|last)$|(mark|index|order)price|leaves|remaining|^cum|tick|date|time/;

function as(column: Column, role: Role, label: string = FILL_LABELS[role], likely?: boolean): Choice {
  return { label, answer: { mapping: { [column.name]: role } }, likely };
}

function about(text: string, choices: Choice[]): Question {
  return { option: 'mapping', text, choices };
}

function figuresIn({ sample }: MappedTable, column: Column): number[] {
  return sample.areDates(column) ? [] : nonZero(sample.amounts(column));
}

/** Asks for a role that no column has, or that two have. */
export function missingFillRoles(table: MappedTable): Question[] {
  const { by, spare, sample } = table;
  const misplaced = Object.keys(by).find((role) => !(role in FILL_LABELS) && role !== 'note') as ColumnRole | undefined;
  if (misplaced)
    return [about(`${namesOf(by[misplaced] ?? [])} cannot be ${misplaced}, since the rows are read as fills.`, [])];
  const dates = spare.filter((column) => sample.areDates(column));
  const figures = [...spare, ...(by.amount ?? [])].filter((column) => figuresIn(table, column).length > 0);
  const words = spare.filter((column) => ![...dates, ...figures].includes(column) && sample.values(column).length > 0);
  // A file of only purchases has no negative quantity, so the user's word for the column is taken.
  const isSigned = by.quantity?.some(
    (column) => (table.said.has(column) && words.length === 0) || figuresIn(table, column).some((size) => size < 0),
  );
  const wanted: [Role, string, Column[]][] = [
    ['filled_at', 'the date of each fill', dates],
    ['symbol', 'the symbol', words],
    ['quantity', 'the quantity filled', figures],
    ['price', 'the fill price', figures],
    ['side', 'whether a fill is a buy or a sell', words],
  ];
  return [
    ...wanted
      .filter(([role]) => !by[role] && !(role === 'side' && (isSigned || (by.hedge_side && by.open_close))))
      .map(([role, what, columns]) =>
        about(`No heading names ${what}. Which column holds it?`, offer(table, columns, role)),
      ),
    ...doubledRoles(table),
  ];
}

function timeDoubt({ by, said, spare, sample }: MappedTable): Question[] {
  const [time] = by.filled_at as [Column];
  const hasClock =
    by.fill_clock ?? sample.values(time).some((value) => /\d:\d\d/.test(value) && !/00:00:00$/.test(value));
  const clocks = hasClock ? [] : spare.filter((column) => sample.areClocks(column));
  if (clocks.length > 0) {
    const none = { label: 'None', answer: { mapping: mappingOf(clocks, 'ignore') } };
    const choices = clocks.map((column) => as(column, 'fill_clock', quote(column.name)));
    return [about(`${quote(time.name)} has no time of day. Which column gives that of the fill?`, [...choices, none])];
  }
  if (said.has(time) || (hasClock && new RegExp(`^(${FILL_TIME})$`).test(nameOf(time)))) return [];
  const isAfterwards = (name: string): boolean =>
    /process|^sd$/.test(name) || (LATER_EVENT.test(name) && !/updat/.test(name));
  const later = spare.filter(
    (column) =>
      sample.areDates(column) &&
      !isAfterwards(nameOf(column)) &&
      sample.timePairs(column, time).some(([x, y]) => x > y),
  );
  const choices = [...later, time].map((column) => as(column, 'filled_at', quote(column.name)));
  return later.length > 0
    ? [about(`${namesOf([time, ...later])} could each be when an order was filled. Which is?`, choices)]
    : [];
}

/** In a list of orders, a column headed only "Price" is often the limit. */
function priceDoubt({ by, said }: MappedTable): Question[] {
  const [price] = by.price as [Column];
  if (!by.status || said.has(price) || OF_THE_FILL.test(nameOf(price))) return [];
  const text = `The file lists orders, so ${quote(price.name)} may be the limit that was asked for. Is it the price at which they were filled? If not, export the fills.`;
  return [about(text, [as(price, 'price', 'Yes: it is the fill price')])];
}

function sideDoubt({ by, said, sample }: MappedTable): Question[] {
  const [side] = by.side ?? [];
  if (!side || !by.open_close || said.has(side)) return [];
  if (!mostly(sample.values(side), (word) => actionOfWord(word)?.isBare)) return [];
  const choices = [
    as(side, 'hedge_side', 'A long position is sold'),
    as(side, 'side', 'A short position is bought back'),
  ];
  return [about(`What happens on a closing row that has Long under ${quote(side.name)}?`, choices)];
}

function repeatedOrders({ by, spare, sample }: MappedTable): Question[] {
  const [[status] = [], order] = [by.status, spare.find((column) => /^order(id|no|number|#)$/.test(nameOf(column)))];
  if (!status || !order || by.external_id) return [];
  const ids = sample.rows
    .filter(({ cells }) => orderStatusOfWord(textOf(cells[status.index])) === 'filled')
    .map(({ cells }) => textOf(cells[order.index]))
    .filter(Boolean);
  if (new Set(ids).size === ids.length) return [];
  const choices = [as(order, 'ignore', 'Separate fills'), as(order, 'external_id', 'One fill, listed again')];
  return [about(`Some filled orders have the same ${quote(order.name)}. What are such rows?`, choices)];
}

function feeSigns(table: MappedTable): Question[] {
  return (table.by.fees ?? []).flatMap((column) => {
    const fees = figuresIn(table, column);
    const isRebate = /rebate/.test(nameOf(column));
    if (table.said.has(column) || !fees.some((fee) => fee < 0 || isRebate)) return [];
    const areNegative = mostly(fees, (fee) => fee < 0) !== isRebate;
    return about(`How does ${quote(column.name)} write a cost?`, [
      as(column, 'fees', 'As a positive amount, and a rebate as a negative one', !areNegative),
      as(column, 'signed_fees', 'As a negative amount, and a rebate as a positive one', areNegative),
    ]);
  });
}

/** One column of fees may hold the others already. */
function feeTotal(table: MappedTable): Question[] {
  const { by, said, sample } = table;
  const columns = [...(by.fees ?? []), ...(by.signed_fees ?? [])].filter(
    (column) => figuresIn(table, column).length > 0,
  );
  if (columns.length < 2) return [];
  const holdsOthers = (column: Column): boolean => {
    const others = columns.filter((other) => other !== column).map((other) => sample.amounts(other));
    const sums = sample.rows.map((_, row) => others.reduce((sum, fees) => sum + (fees[row] ?? 0), 0));
    return mostly(
      paired(sample.amounts(column), sums),
      ([fee, sum]) => Math.abs(Math.abs(fee) - Math.abs(sum)) <= Math.abs(fee) / 100,
      0.9,
    );
  };
  const total = columns.find((column) => /total/.test(nameOf(column))) ?? columns.find(holdsOthers);
  const rest = columns.filter((column) => column !== total);
  if (!total || rest.every((column) => said.has(column))) return [];
  const ownRole = (column: Column): Role =>
    mostly(figuresIn(table, column), (fee) => fee < 0) ? 'signed_fees' : 'fees';
  return [
    about(`Does ${quote(total.name)} include ${namesOf(rest)}?`, [
      { label: 'Yes: count it alone', answer: { mapping: mappingOf(rest, 'ignore') }, likely: holdsOthers(total) },
      { label: 'No: add them up', answer: { mapping: mappingOf(rest, ownRole) } },
    ]),
  ];
}

function spareColumn(table: MappedTable, column: Column): Question[] {
  const { by, header, sample } = table;
  const [name, figures] = [nameOf(column), figuresIn(table, column)];
  const what = (...roles: Role[]): Question[] => [
    about(
      `${quote(column.name)}, which starts with ${quote(sample.values(column)[0] ?? '')}, could change the result. What does it hold?`,
      [as(column, 'ignore', 'Nothing that counts'), ...roles.map((role) => as(column, role))],
    ),
  ];
  if (figures.length === 0) {
    const areCurrencies = mostly(
      sample.values(column),
      (value) => /^[A-Z]{3,5}$/.test(value) && isCurrency(value),
      0.9,
    );
    const [currency] = by.currency ?? [];
    const isSame =
      currency &&
      sample.rows.every(({ cells }) => !cells[column.index] || cells[column.index] === cells[currency.index]);
    if (!areCurrencies || isSame || /base|size|balance/.test(name)) return [];
    const isOwnOf = (other: Column): boolean =>
      ownCurrencyOf(other, by.price?.[0], header, sample)?.index === column.index;
    return currency && header.columns.some(isOwnOf) ? [] : what('currency', 'fee_currency');
  }
  const isFeeRate = /fee|comm/.test(name) && /rate|per|%/.test(name);
  if (isFeeRate) return by.fees || by.signed_fees ? [] : what('fee_rate');
  const [quantity, price] = [by.quantity?.[0] as Column, by.price?.[0] as Column];
  const isOrdered =
    (/qty|quantity|size|shares/.test(name) && OF_THE_FILL.test(nameOf(quantity))) ||
    (/price/.test(name) && OF_THE_FILL.test(nameOf(price)));
  const isOtherTotal = by.amount && /total|amount|value|notional|proceeds/.test(name) && (by.fees ?? by.signed_fees);
  // P&L stays in the currency of the price, so nothing is converted.
  const isExchangeRate = by.currency && /^(exchange|fx)rate$/.test(name);
  if (isOrdered || isOtherTotal || isExchangeRate || (HARMLESS.test(name) && !COST.test(name))) return [];
  if (/price/.test(name)) return what('price');
  if (/qty|quantity|position|^pos$/.test(name)) return what('quantity', 'position_after');
  const question = what('fees', 'signed_fees', 'amount', 'multiplier', 'realised_pnl');
  if (figures.some((figure) => figure < 0))
    question[0]?.choices.push({
      label: 'The P&L: each row is a closed trade',
      answer: { mapping: { [column.name]: 'pnl' } },
    });
  return question;
}

/** Accounts for every column that could change a fill's time, size, price or cost. */
export function fillDoubts(table: MappedTable): Question[] {
  return [
    ...[timeDoubt, quantityDoubt, priceDoubt, sideDoubt, repeatedOrders, feeSigns, feeTotal].flatMap((doubt) =>
      doubt(table),
    ),
    ...table.spare.flatMap((column) => spareColumn(table, column)),
  ];
}
