import { isFields, listed, type Fields } from './json-fields';

/** A backtest's trades, each with its strategy's name, currency and total. Undefined for any other JSON. */
export function backtestRecords(root: Fields): Fields[] | undefined {
  if (!isFields(root.strategy)) return undefined;
  return Object.entries(root.strategy).flatMap(([strategy, result]) => {
    const { trades, stake_currency, profit_total_abs } = isFields(result) ? result : ({} as Fields);
    return listed(trades, { strategy, stake_currency, profit_total_abs });
  });
}

/** Adds to a bot's trades what only their JSON shows: an order's id, which marks a dry run, and the bot's own count. */
export function withBotFields(records: Fields[], total: unknown): Fields[] {
  for (const record of records) {
    if (!('pair' in record && 'open_date' in record)) continue;
    const [order]: unknown[] = Array.isArray(record.orders) ? record.orders : [];
    if (isFields(order)) record.order_id = order.order_id;
    if (typeof total === 'number') Object.assign(record, { trades_count: records.length, total_trades: total });
  }
  return records;
}

/**
 * The result among a zip's files. freqtrade packs the configuration, the strategy and its parameters beside it, under
 * names that extend the result's. Without the configuration, a second JSON file may be a second result.
 */
export function resultAmong(names: readonly string[]): string | undefined {
  const files = names.filter((name) => !/\/$|^__MACOSX\/|\.meta\.json$/.test(name));
  const [result, another] = files.filter((name) => name.endsWith('.json')).sort((x, y) => x.length - y.length);
  if (!result) return undefined;
  const stem = result.slice(0, -'.json'.length);
  if (another && !files.includes(`${stem}_config.json`)) return undefined;
  return files.every((name) => name === result || name.startsWith(`${stem}_`)) ? result : undefined;
}
