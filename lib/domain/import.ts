import { plural } from './wording/format';
import type { Outcome } from './ledger/trade';

export const MAX_FILE_MEGABYTES = 500;

export const DATE_ORDERS = ['dmy', 'mdy', 'ymd'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** Which fill a file lists first. */
export const ROW_ORDERS = ['oldest', 'newest'] as const;
export type RowOrder = (typeof ROW_ORDERS)[number];

export const DECIMAL_STYLES = ['point', 'comma'] as const;
export type DecimalStyle = (typeof DECIMAL_STYLES)[number];

/** Whether rows that share a position id, or a symbol, side and entry, count as one position. */
export const GROUPINGS = ['on', 'off'] as const;
export type Grouping = (typeof GROUPINGS)[number];

/** What sends a file's rows to separate strategies. */
export const SPLITS = ['account', 'symbol', 'magic', 'comment', 'none'] as const;
export type Split = (typeof SPLITS)[number];

export const SKIP_REASONS = ['open', 'opening-fill', 'cancelled', 'cash', 'totals', 'text', 'chosen', 'bad'] as const;
export type SkipReason = (typeof SKIP_REASONS)[number];

/** One and many, to follow a count. */
const SKIP_WORDS: Record<SkipReason, [string, string]> = {
  open: ['open trade', 'open trades'],
  'opening-fill': ['opening fill', 'opening fills'],
  cancelled: ['cancelled order', 'cancelled orders'],
  cash: ['deposit or other cash movement', 'deposits and other cash movements'],
  totals: ['totals row', 'totals rows'],
  text: ['row of text', 'rows of text'],
  chosen: ['row that you said is no trade', 'rows that you said are no trades'],
  bad: ['bad row', 'bad rows'],
};

/** What a column of closed trades can mean. The first sixteen are the product's own CSV headers. */
export const TRADE_ROLES = [
  'strategy',
  'closed_at',
  'pnl',
  'outcome',
  'fees',
  'currency',
  'stage',
  'symbol',
  'side',
  'opened_at',
  'position_id',
  'external_id',
  'note',
  'tags',
  'later_tags',
  'removed_tags',
  'gross_pnl',
  'signed_fees',
  'close_clock',
  'open_clock',
  'status',
  'running_total',
  'ignore',
] as const;
export type TradeRole = (typeof TRADE_ROLES)[number];

/** The roles that only a table of fills has. Giving one says that the rows are fills. */
const FILL_ROLES = [
  'filled_at',
  'fill_clock',
  'quantity',
  'price',
  'amount',
  'multiplier',
  'fee_rate',
  'fee_currency',
  'open_close',
  'hedge_side',
  'position_after',
  'realised_pnl',
  'asset_class',
  'expiry',
  'strike',
  'put_call',
] as const;

export const COLUMN_ROLES = [...TRADE_ROLES, ...FILL_ROLES, 'account'] as const;
export type ColumnRole = (typeof COLUMN_ROLES)[number];

/** What a screen calls each role in a table of closed trades, in the order offered. */
export const TRADE_LABELS: Record<TradeRole | 'account', string> = {
  ignore: 'Not imported',
  closed_at: 'Close date or time',
  pnl: 'P&L after fees',
  gross_pnl: 'P&L before fees',
  outcome: 'Win, loss or scratch',
  fees: 'Fees, positive for a cost',
  signed_fees: 'Fees, negative for a cost',
  strategy: 'Strategy',
  currency: 'Currency',
  account: 'Account',
  stage: 'Live, paper or backtest',
  symbol: 'Symbol',
  side: 'Long or short',
  opened_at: 'Open date or time',
  close_clock: 'Close time of day',
  open_clock: 'Open time of day',
  position_id: 'Position ID',
  external_id: 'Trade ID',
  status: 'Open, closed or cancelled',
  running_total: 'Running total of P&L',
  note: 'Note',
  tags: 'Tags',
  later_tags: 'Tags added with hindsight',
  removed_tags: 'Tags removed with hindsight',
};

const { ignore, symbol, fees, signed_fees, currency, account, strategy, stage } = TRADE_LABELS;

/** The same for a table of fills. */
export const FILL_LABELS = {
  ignore,
  filled_at: 'Fill date or time',
  fill_clock: 'Fill time of day',
  symbol,
  side: 'Buy or sell',
  quantity: 'Quantity filled',
  price: 'Fill price',
  fees,
  signed_fees,
  fee_rate: 'Fee for each contract or share',
  fee_currency: 'Currency of the fees',
  amount: 'Cash paid or received',
  multiplier: 'Multiplier or point value',
  currency,
  account,
  strategy,
  stage,
  status: 'Order status',
  external_id: 'Fill ID',
  open_close: 'Opens or closes a position',
  hedge_side: 'Long or short position',
  position_after: 'Position after the fill',
  realised_pnl: 'P&L realised by the fill',
  asset_class: 'Share, future or option',
  expiry: 'Expiry',
  strike: 'Strike',
  put_call: 'Put or call',
} satisfies Partial<Record<ColumnRole, string>>;

export const COLUMN_LABELS: Record<ColumnRole, string> = { ...FILL_LABELS, ...TRADE_LABELS };

export function isFillRole(role: ColumnRole): boolean {
  return (FILL_ROLES as readonly ColumnRole[]).includes(role);
}

/** The roles that give a closed trade's result. */
export const RESULT_ROLES: readonly ColumnRole[] = ['pnl', 'gross_pnl', 'outcome'];

/** Roles by column name. */
export type Mapping = Record<string, ColumnRole>;

/** What the words in an outcome column mean, by the word as written. */
export type OutcomeWords = Record<string, Outcome>;

export const ROW_KINDS = ['trade', 'skip'] as const;
/** What to do with the rows that have a value in a column, by `COLUMN:VALUE`. */
export type RowKinds = Record<string, (typeof ROW_KINDS)[number]>;

export interface BadRow {
  line: number;
  column: string | null;
  problem: string;
}

export function describeBadRow({ line, column, problem }: BadRow): string {
  return `Line ${line}${column === null ? '' : `, ${column}`}: ${problem}.`;
}

export const MAX_DESCRIBED = 5;

/** `remedy` is how to leave them out, which the API and the command line put differently. */
export function describeBadRows(count: number, rows: readonly BadRow[], remedy: string): string {
  const listed = rows.slice(0, MAX_DESCRIBED).map(describeBadRow).join('\n');
  return `${plural(count, 'row')} cannot be imported, so nothing was stored. Correct the file, or ${remedy}.\n${listed}`;
}

export function describeSkipped(counts: Partial<Record<SkipReason, number>>): string {
  return SKIP_REASONS.flatMap((reason) => (counts[reason] ? plural(counts[reason], ...SKIP_WORDS[reason]) : [])).join(
    ', ',
  );
}
