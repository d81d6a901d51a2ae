import { parseDecimal, toDecimal } from '../../domain/money/money';
import { isFields, listed, type Fields } from './json-fields';

/** Older versions begin their keys with a capital. */
function valueAt(root: unknown, ...keys: string[]): unknown {
  return keys.reduce(
    (value, key) => (isFields(value) ? (value[key] ?? value[key.charAt(0).toUpperCase() + key.slice(1)]) : undefined),
    root,
  );
}

/** A symbol is an object, and newer versions give a list of them. */
function symbolOf(trade: Fields): string {
  const symbols = [valueAt(trade, 'symbol') ?? valueAt(trade, 'symbols') ?? []].flat();
  return symbols.map((symbol) => valueAt(symbol, 'value') ?? symbol).join(' ');
}

/** The closed trades of a LEAN result, each with the run's currency and net P&L. Undefined for any other JSON. */
export function leanRecords(root: Fields): Fields[] | undefined {
  // QuantConnect's API wraps the result.
  const result = root.backtest ?? root;
  const performance = valueAt(result, 'totalPerformance');
  if (!performance) return undefined;
  const [gross, fees] = ['totalProfitLoss', 'totalFees'].map((key) =>
    parseDecimal(String(valueAt(performance, 'tradeStatistics', key))),
  );
  const trades = listed(valueAt(performance, 'closedTrades'), {
    accountCurrency: valueAt(result, 'algorithmConfiguration', 'accountCurrency'),
    totalNetProfit: gross === undefined || fees === undefined ? undefined : toDecimal(gross - fees),
  });
  return trades.map((trade) => ({ symbolName: symbolOf(trade), ...trade }));
}
