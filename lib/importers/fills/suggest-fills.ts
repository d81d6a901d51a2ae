import { contractOf } from '../../domain/fills/contract';
import type { ColumnRole, FILL_LABELS } from '../../domain/import';
import type { Column, Header } from '../header';
import { COST, NOT_MONEY } from '../mapper/hints';
import { mostly, type Sample } from '../mapper/sample';
import { areRowNumbers } from '../mapper/suggest';
import { nameOf, takenBy } from '../mapper/synonyms';
import { isCurrency } from '../values/units';
import { isMissing, stageOfWord } from '../values/words';
import {
  actionOfWord,
  assetClassOfWord,
  markOfWord,
  orderStatusOfWord,
  positionOfWord,
  rightOfWord,
} from './fill-words';
import { ownCurrencyOf } from './own-currency';

const FILLED = '(fill(ed)?|exec(uted|ution)?|traded?|deal)';
const QUANTITY = '(quantity|qty|size|shares|volume)';
const WHEN = '(at|date|time|datetime|timestamp)';

/** Headings that can only be the time of the fill itself. */
export const FILL_TIME = `(order)?(${FILLED}|transaction)${WHEN}|(date|time)${FILLED}`;

type Role = Exclude<keyof typeof FILL_LABELS, 'ignore' | 'fees' | 'signed_fees' | 'fee_rate'>;

/** Patterns for a heading's `spelling`, the most reliable first. Roles take their columns in this order. */
const PATTERNS: Record<Role, readonly string[]> = {
  filled_at: [
    `(order)?(${FILLED}|transaction)(at|time|datetime|timestamp)|time${FILLED}`,
    'datetime|(trade)?dateandtime|timestamp',
    FILL_TIME,
    '(activity|run)?date|td|datum|fecha',
    'time|(trade)?createdat',
  ],
  fill_clock: [`(${FILLED}|transaction)?time(ofday)?|(uhr)?zeit|hora|heure`],
  symbol: [
    '(trading)?symbol|symb',
    'ticker|instrument|pair|spotpairs',
    'contracts?|product(id)?',
    'market',
    'asset|coin|security|stock',
  ],
  side: ['side|buysell|bs|action|direction|dir|(order|trade)(side|action)|(trade|trans(action)?)?(type|code)', '.*'],
  hedge_side: ['(position|pos|hold)side|side|direction|longshort'],
  quantity: [
    `${FILLED}${QUANTITY}|${QUANTITY}(${FILLED}|done)|filled|executed`,
    `${QUANTITY}#?|units|contracts|lots?|vol|sz|(no|number)ofshares|quantitytransacted|stück|anzahl|cantidad`,
    'number',
  ],
  price: [
    `(avg|average)?${FILLED}(avg|average)?price|(avg|average)price|tprice`,
    'price(pershare|share|attransaction)?|px|unitprice|preis|kurs|precio',
  ],
  fee_currency: ['(ib)?(fees?|commission)(currency|ccy|coin|asset|unit)'],
  amount: [
    // What reached the account also shows costs that have no column.
    'net(amount|proceeds)',
    `subtotal|gross(amount|value|proceeds)|localvalue|trademoney|principal(amount)?|proceeds|${FILLED}(value|amount)`,
    '(total)?amount|total|netcash|cost|funds|value|notional(value)?|ntl',
  ],
  multiplier: ['(contract)?multiplier|mult|pointvalue|contractsize'],
  realised_pnl: [
    '(net|gross)?(fifo)?(reali[sz]ed|closed|closing)?(pnl|pl|profit(loss)?|gainloss)(reali[sz]ed)?',
    'result',
  ],
  position_after: ['positionafter|(running|net)position|position(quantity|qty)'],
  currency: ['(price|quote|settlement)(currency|asset)|currency(priceshare|primary)|pricefeetotalunit', 'currency|ccy'],
  account: [
    'account(number|id|name|no)?|acct|clientaccountid|login',
    '.*account|portfolio|wallet|trader|konto|compte|cuenta',
  ],
  strategy: ['strategy(name)?'],
  stage: ['stage|mode|env(ironment)?|accounttype'],
  status: ['(order)?(status|state)|event', '.*'],
  external_id: ['(ib)?(fill|exec(ution)?)id', '(trade|deal|transaction)id|txid'],
  open_close: ['.*'],
  put_call: ['putcall|callput|callorput|putorcall|right|cp|(option)?type'],
  asset_class: ['(asset|security|sec|instrument|product)(class|type|category)|segment|type'],
  expiry: ['exp|expiry(date)?|expiration(date)?|contractmonth'],
  strike: ['strike(price)?'],
};

const SYNONYMS = Object.entries(PATTERNS).map(([role, patterns]) => ({
  role: role as Role,
  patterns: patterns.map((pattern) => new RegExp(`^(${pattern})$`)),
}));

/** Two columns with one claim to these are both kept, for the user to settle. */
const ESSENTIAL: readonly Role[] = ['filled_at', 'quantity', 'price'];

const FULLER_SYMBOL = /symbol|ticker|instrument|^contract(name|code)?$/;

export function isCost(column: Column): boolean {
  const name = nameOf(column);
  if (/^(fees?|commissions?)paid$/.test(name)) return true;
  return COST.test(name) && !NOT_MONEY.test(name) && !/currency|ccy|coin$|asset$|unit$|inclusive/.test(name);
}

/** Whether the rows that share a value are the same in every cell. */
function namesOneRow({ index }: Column, { rows }: Sample): boolean {
  const withId = rows.filter(({ cells }) => cells[index]);
  return (
    new Set(withId.map(({ cells }) => cells[index])).size === new Set(withId.map(({ cells }) => cells.join())).size
  );
}

function namesContracts(column: Column, sample: Sample): boolean {
  const symbols = [...new Set(sample.values(column))];
  return mostly(symbols, (symbol) => ['future', 'option'].includes(contractOf(symbol).shape), 0.9);
}

function fits(role: Role, column: Column, sample: Sample): boolean {
  const [name, values] = [nameOf(column), sample.values(column).filter((value) => !isMissing(value))];
  if (sample.rows.length === 0) return !['side', 'status', 'open_close'].includes(role) || /^(side|action)$/.test(name);
  switch (role) {
    case 'filled_at':
      return values.length > 0 && !sample.areClocks(column);
    case 'fill_clock':
      return sample.areClocks(column);
    case 'symbol':
      return values.length > 0 && !(name === 'contracts' && sample.amounts(column).length > 0);
    case 'side':
      return mostly(
        values,
        (value) => actionOfWord(value)?.isBare !== true && actionOfWord(value),
        /side|action|type|code/.test(name) ? 0 : 0.9,
      );
    case 'hedge_side':
      return mostly(values, positionOfWord, 0.9);
    case 'quantity':
    case 'price':
      // "Number" may count the rows, unless sales are negative in it.
      if (name === 'number') return values.some((value) => /^-\d/.test(value));
      return values.some((value) => /\d/.test(value));
    case 'realised_pnl':
      return name !== 'result' || sample.amounts(column).some(Boolean);
    case 'currency':
      return mostly(values, isCurrency);
    case 'stage':
      return mostly(values, stageOfWord, 0.9);
    case 'status':
      return /status|state/.test(name)
        ? values.length > 0
        : values.some((value) => /^(filled|execute)$/i.test(value)) && mostly(values, orderStatusOfWord);
    case 'external_id':
      return namesOneRow(column, sample) && (/fill|exec/.test(name) || !areRowNumbers(values));
    case 'open_close':
      return mostly(values, markOfWord, 0.9) && (/open|effect/.test(name) || !values.every(rightOfWord));
    case 'put_call':
      return values.some(rightOfWord);
    case 'asset_class':
      return mostly(values, assetClassOfWord);
    default:
      return true;
  }
}

/** A role for each column of a table of fills, by index, around those that the user has chosen. */
export function suggestFillRoles(
  header: Header,
  sample: Sample,
  chosen: ReadonlyMap<number, ColumnRole> = new Map(),
): ColumnRole[] {
  const roles = header.columns.map(({ index }) => chosen.get(index) ?? 'ignore');
  const spare = (): Column[] => header.columns.filter(({ index }) => !chosen.has(index) && roles[index] === 'ignore');
  const [names, taken] = [header.columns.map(nameOf), takenBy(chosen.values())];
  for (const { role, patterns } of SYNONYMS.filter(({ role }) => !taken.includes(role))) {
    for (const pattern of patterns) {
      const claims = spare().filter((column) => pattern.test(names[column.index] ?? '') && fits(role, column, sample));
      for (const { index } of ESSENTIAL.includes(role) ? claims : claims.slice(0, 1)) roles[index] = role;
      if (claims.length > 0) break;
    }
  }
  // Beside a root such as ES, another column may name the month too.
  const symbol = header.columns[roles.indexOf('symbol')];
  const fuller = spare().find((column) => FULLER_SYMBOL.test(nameOf(column)) && namesContracts(column, sample));
  if (symbol && fuller && !chosen.has(symbol.index) && !namesContracts(symbol, sample))
    [roles[symbol.index], roles[fuller.index]] = ['ignore', 'symbol'];
  const price = header.columns[roles.indexOf('price')];
  const currency = ownCurrencyOf(price, price, header, sample);
  if (currency && !roles.includes('currency') && spare().includes(currency)) roles[currency.index] = 'currency';
  for (const column of spare()) if (isCost(column)) roles[column.index] = 'fees';
  // With no other side, Long and Short are those of the orders.
  const position = roles.indexOf('hedge_side');
  if (position >= 0 && !roles.includes('side') && !chosen.has(position)) roles[position] = 'side';
  // Coin exchanges call the quantity the amount, and the cash the total.
  const [amount, total] = [header.find('Amount'), header.find('Total')];
  if (!roles.includes('quantity') && amount && total && !chosen.has(amount.index) && !chosen.has(total.index))
    [roles[amount.index], roles[total.index]] = ['quantity', 'amount'];
  return roles;
}
