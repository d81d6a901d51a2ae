import { formatCount } from '../../domain/wording/format';
import { inMegabytes, MAX_COLUMNS, MAX_HELD_BYTES, MAX_JSON_OBJECTS, MAX_NESTING, tooLarge } from '../limits';
import { unreadable } from '../problems';
import { headOf, type Cell, type Row, type Table } from '../table';

type Fields = Record<string, unknown>;

const BATCH_ROWS = 2000;
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"?|[[\]{}]|NaN|-?Infinity/g;

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/**
 * Checks the nesting and the number of objects before parsing. Python writes NaN and Infinity, which JSON lacks, so
 * they become null.
 */
function parse(text: string): unknown {
  const pieces: string[] = [];
  let [depth, objects, copied] = [0, 0, 0];
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (token === '[' || token === '{') {
      if (++depth > MAX_NESTING) throw unreadable(`is nested over ${MAX_NESTING} deep. Export it again.`);
      if (++objects > MAX_JSON_OBJECTS) throw tooLarge(`has more than ${formatCount(MAX_JSON_OBJECTS)} JSON objects`);
    } else if (token === ']' || token === '}') depth--;
    else if (!token.startsWith('"')) {
      pieces.push(text.slice(copied, index), 'null');
      copied = index + token.length;
    }
  }
  try {
    return JSON.parse(pieces.join('') + text.slice(copied));
  } catch {
    throw unreadable('is JSON that is damaged or cut short. Export or download it again.');
  }
}

function listed(list: unknown, shared?: Fields): Fields[] {
  if (!Array.isArray(list) || !list.every(isFields))
    throw unreadable('is JSON with no list of trades. From freqtrade, use the backtest result, not its .meta.json.');
  return list.map((record) => Object.assign(record, shared));
}

/**
 * The records in a bare list, a `trades` list, or freqtrade's list for each strategy. In the last case each record also
 * gets its strategy's name, currency and total.
 */
function recordsIn(root: unknown): Fields[] {
  if (!isFields(root)) return listed(root);
  if (!isFields(root.strategy)) return listed(root.trades);
  return Object.entries(root.strategy).flatMap(([strategy, result]) => {
    const { trades, stake_currency, profit_total_abs } = isFields(result) ? result : ({} as Fields);
    return listed(trades, { strategy, stake_currency, profit_total_abs });
  });
}

function toCell(value: unknown): Cell {
  if (typeof value === 'number') return value;
  return typeof value === 'string' || typeof value === 'boolean' ? String(value) : '';
}

/** A row for each record, under a header of their keys. The first record is line 1. */
export async function jsonTable(chunks: AsyncIterable<string>, size: number): Promise<Table> {
  if (size > MAX_HELD_BYTES) throw tooLarge(`is JSON larger than ${inMegabytes(MAX_HELD_BYTES)}`);
  let text = '';
  for await (const chunk of chunks) text += chunk;
  const records = recordsIn(parse(text));
  if (records.length === 0) throw unreadable('has no trades. Export it again with a wider date range.');

  const keys = new Set<string>();
  for (const record of records) for (const key of Object.keys(record)) keys.add(key);
  if (keys.size > MAX_COLUMNS) throw tooLarge(`has more than ${formatCount(MAX_COLUMNS)} fields`);
  const names = [...keys];
  let done = 0;

  function* rows(): Generator<Row[]> {
    yield [{ line: 0, cells: names }];
    for (let start = 0; start < records.length; start += BATCH_ROWS) {
      done = start / records.length;
      yield records
        .slice(start, start + BATCH_ROWS)
        .map((record, index) => ({ line: start + index + 1, cells: names.map((name) => toCell(record[name])) }));
    }
  }
  return { head: await headOf(rows()), rows, progress: () => done };
}
