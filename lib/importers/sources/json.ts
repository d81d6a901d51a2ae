import { formatCount } from '../../domain/wording/format';
import { inMegabytes, MAX_COLUMNS, MAX_HELD_BYTES, MAX_JSON_OBJECTS, MAX_NESTING, tooLarge } from '../limits';
import { unreadable } from '../problems';
import { headOf, type Cell, type Row, type Table } from '../table';
import { backtestRecords, withBotFields } from './freqtrade-result';
import { isFields, listed, type Fields } from './json-fields';
import { leanRecords } from './lean-result';

const BATCH_ROWS = 2000;
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"?|[[\]{}]|NaN|-?Infinity/g;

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

/** The records in a bare list, a `trades` list, or a freqtrade or LEAN result. */
function recordsIn(root: unknown): Fields[] {
  if (!isFields(root)) return withBotFields(listed(root), undefined);
  return backtestRecords(root) ?? leanRecords(root) ?? withBotFields(listed(root.trades), root.total_trades);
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
