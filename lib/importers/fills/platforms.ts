import type { ColumnRole } from '../../domain/import';
import { Header, possibleHeaders, type Column } from '../header';
import type { ColumnsByRole } from '../mapper/columns-by-role';
import { SUMMED_ROLES } from '../mapper/synonyms';
import type { Cell, Row } from '../table';
import type { FillTable, Platform } from './fill-table';

const PLATFORMS: readonly Platform[] = [
  {
    name: 'Tradovate fills',
    knownBy: ['Fill ID', 'B/S', '_tickSize'],
    columns: {
      // `_timestamp` is in UTC and `_price` in decimals. Their namesakes are as the screen shows them.
      filled_at: ['_timestamp'],
      symbol: ['Contract'],
      side: ['B/S'],
      quantity: ['Quantity'],
      price: ['_price'],
      fees: ['commission'],
      account: ['Account'],
      external_id: ['Fill ID'],
    },
    assetClass: 'future',
  },
  {
    name: 'Tradovate orders',
    knownBy: ['B/S', 'Product', 'avgPrice', 'filledQty'],
    columns: {
      filled_at: ['Fill Time'],
      symbol: ['Contract'],
      side: ['B/S'],
      quantity: ['filledQty'],
      price: ['avgPrice'],
      fees: [/^(commission|fee)s?$/],
      status: ['Status'],
      account: ['Account'],
    },
    assetClass: 'future',
    dateOrder: 'mdy',
  },
  {
    name: 'Interactive Brokers trade confirmations',
    knownBy: ['ClientAccountID', 'CurrencyPrimary', 'Buy/Sell', 'Multiplier'],
    columns: {
      filled_at: ['Date/Time'],
      symbol: ['Symbol'],
      side: ['Buy/Sell'],
      quantity: ['Quantity'],
      price: ['Price'],
      multiplier: ['Multiplier'],
      signed_fees: ['Commission', 'Tax'],
      fee_currency: ['CommissionCurrency'],
      currency: ['CurrencyPrimary'],
      account: ['ClientAccountID'],
      external_id: ['ExecID', 'TradeID'],
      open_close: ['Code'],
    },
    refuses: {
      heading: 'LevelOfDetail',
      cell: /^(?!execution$)./i,
      problem: 'repeats the executions. Choose only Executions in the Flex query',
    },
  },
  {
    name: 'NinjaTrader executions',
    knownBy: ['Instrument', 'Action', 'E/X'],
    columns: {
      filled_at: ['Time'],
      symbol: ['Instrument'],
      side: ['Action'],
      quantity: ['Quantity'],
      price: ['Price'],
      fees: ['Commission'],
      open_close: ['E/X'],
      position_after: ['Position'],
      account: ['Account', 'Account display name'],
      external_id: ['ID'],
    },
  },
  {
    name: 'Rithmic orders',
    knownBy: ['Buy/Sell', 'Qty To Fill', 'Order Number'],
    columns: {
      filled_at: [/^updatetime/],
      symbol: ['Symbol'],
      side: ['Buy/Sell'],
      quantity: ['Qty Filled', 'Qty To Fill'],
      price: ['Avg Fill Price'],
      fees: ['Commission'],
      fee_rate: ['Commission Fill Rate'],
      status: ['Status'],
      account: ['Account'],
      external_id: ['Order Number'],
    },
    assetClass: 'future',
  },
  {
    name: 'TradingView paper orders',
    knownBy: ['Placing time', 'Closing time', 'Fill price'],
    columns: {
      filled_at: ['Closing time'],
      symbol: ['Symbol'],
      side: ['Side'],
      quantity: ['Quantity', 'Qty'],
      price: ['Fill price'],
      fees: ['Commission'],
      status: ['Status'],
    },
    simulation: { stage: 'paper', reason: "The file is from TradingView's paper trading" },
  },
  {
    name: 'Hyperliquid fills',
    knownBy: ['dir', 'ntl', 'closedPnl'],
    columns: {
      filled_at: ['time'],
      symbol: ['coin'],
      side: ['dir'],
      quantity: ['sz'],
      price: ['px'],
      fees: ['fee'],
      realised_pnl: ['closedPnl'],
    },
    assetClass: 'units',
    currency: 'USDC',
    isOneWay: true,
    isRealisedNet: true,
    refuses: {
      heading: 'dir',
      cell: /^(buy|sell)$/i,
      problem: 'is a spot trade, whose fee may be in either coin. Remove the row',
    },
  },
  {
    name: 'Binance futures fills',
    knownBy: [/^(date|time)utc/, 'Amount', 'Fee', /^(realizedprofit|quoteasset)$/],
    columns: {
      filled_at: [/^(date|time)utc/],
      symbol: ['Symbol'],
      side: ['Side'],
      quantity: ['Quantity'],
      price: ['Price'],
      fees: ['Fee'],
      fee_currency: ['Fee Coin'],
      currency: ['Quote Asset'],
      hedge_side: ['Position Side'],
      realised_pnl: ['Realized Profit'],
      external_id: ['Trade ID'],
    },
    assetClass: 'units',
  },
  {
    name: 'OKX fills',
    knownBy: ['Trading Unit', 'Fee Unit', 'Balance Change'],
    columns: {
      filled_at: ['Time'],
      symbol: ['Symbol'],
      side: ['Action'],
      quantity: ['Amount'],
      price: ['Filled Price'],
      signed_fees: ['Fee'],
      fee_currency: ['Fee Unit'],
      realised_pnl: ['PnL'],
      external_id: ['id'],
    },
    assetClass: 'lots',
    refuses: {
      heading: 'Trade Type',
      cell: /^(spot|margin|convert)/i,
      problem: 'is one half of an exchange of coins. Export the order history for these',
    },
  },
  {
    name: 'QuantConnect orders',
    knownBy: ['Type', 'Status', 'Value', 'Tag'],
    // Value leaves out the multiplier.
    columns: { filled_at: ['Time'], symbol: ['Symbol'], quantity: ['Quantity'], price: ['Price'], status: ['Status'] },
    simulation: { stage: 'backtest', reason: "QuantConnect's orders are usually from a backtest" },
  },
  {
    name: 'Webull orders',
    knownBy: ['Total Qty', 'Time-in-Force', 'Placed Time'],
    columns: {
      filled_at: ['Filled Time'],
      symbol: ['Symbol'],
      side: ['Side'],
      quantity: ['Filled'],
      price: ['Avg Price'],
      status: ['Status'],
    },
    assetClass: 'units',
    dateOrder: 'mdy',
  },
  {
    name: 'thinkorswim fills',
    knownBy: ['Exec Time', 'Spread', 'Pos Effect'],
    columns: {
      filled_at: ['Exec Time'],
      symbol: ['Symbol'],
      side: ['Side'],
      quantity: ['Qty'],
      price: ['Price'],
      fees: [/^(commission|fee)s?$/],
      open_close: ['Pos Effect'],
      asset_class: ['Type'],
      expiry: ['Exp'],
      strike: ['Strike'],
      put_call: ['Type'],
    },
    dateOrder: 'mdy',
    hasUsOptions: true,
    isStatement: true,
  },
  {
    name: 'tastytrade transactions',
    knownBy: ['Instrument Type', 'Root Symbol', 'Call or Put', 'Multiplier'],
    columns: {
      filled_at: ['Date'],
      symbol: ['Symbol'],
      side: ['Action'],
      quantity: ['Quantity'],
      price: ['Average Price'],
      signed_fees: ['Commissions', 'Fees'],
      amount: ['Value'],
      multiplier: ['Multiplier'],
      asset_class: ['Instrument Type'],
      currency: ['Currency'],
    },
    pricesAreCash: true,
    refuses: {
      heading: 'Instrument Type',
      cell: /^future$/i,
      problem: 'is settled daily, so its row has no fill price. Remove the row',
    },
  },
];

const TITLES: readonly Cell[] = ['Completed Orders', 'Account Trade History'];

function columnsIn(header: Header, { columns }: Platform): ColumnsByRole {
  const found = Object.entries(columns).map(([role, headings]) => {
    // `_timestamp` and `Timestamp` have one spelling, so a heading that is written exactly comes first.
    const isExact = ({ name }: Column): number => Number(name === headings[0]);
    const all = header.all(...headings).sort((x, y) => isExact(y) - isExact(x));
    return [role, SUMMED_ROLES.includes(role as ColumnRole) ? all : all.slice(0, 1)] as const;
  });
  return Object.fromEntries(found.filter(([, { length }]) => length > 0));
}

function isOf(platform: Platform, header: Header): boolean {
  if (!platform.knownBy.every((heading) => header.find(heading))) return false;
  const by = columnsIn(header, platform);
  const hasSide = platform.columns.side ? by.side : !header.find('Side', 'Action', 'Direction');
  return Boolean(by.filled_at && by.symbol && by.quantity && by.price && hasSide);
}

/** Headers that a title introduces, however far down a statement they are. */
function titledHeaders(head: readonly Row[]): Header[] {
  const isTitle = (row: Row | undefined): unknown => row?.cells.some((cell) => TITLES.includes(cell));
  return head.filter((_, index) => isTitle(head[index - 1])).map((row) => new Header(row));
}

export function platformTable(head: readonly Row[]): (Omit<FillTable, 'firstRows'> & { name: string }) | undefined {
  for (const header of [...titledHeaders(head), ...possibleHeaders(head)]) {
    const platform = PLATFORMS.find((each) => isOf(each, header));
    if (platform) return { ...platform, header, by: columnsIn(header, platform) };
  }
  return undefined;
}
