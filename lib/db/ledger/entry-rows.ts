import type { Entry } from '../../domain/ledger/trade';
import { jsonArray, type SqlValue } from '../sql';

/** How a value is selected, and read back from the JSON that it arrives in. */
interface Field<Value> {
  sql: (column: string) => string;
  read: (stored: SqlValue) => Value;
}

const PLAIN: Field<never> = { sql: (column) => column, read: (stored) => stored as never };

/** As text, since JSON's numbers stop being exact at 2^53. */
const AMOUNT: Field<bigint | null> = {
  sql: (column) => `CAST(${column} AS TEXT)`,
  read: (stored) => (stored === null ? null : BigInt(stored)),
};

/** SQLite gives 1 for true. */
const TRUE_OR_NULL: Field<true | null> = { sql: (column) => column, read: (stored) => (stored ? true : null) };

/** The one list from which an entry's columns, its SELECT and its decoding all come. */
const FIELDS: { [Name in keyof Entry]-?: Field<Entry[Name]> } = {
  id: PLAIN,
  tradeId: PLAIN,
  changeId: PLAIN,
  strategyId: PLAIN,
  stage: PLAIN,
  closedAt: PLAIN,
  openedAt: PLAIN,
  pnl: AMOUNT,
  outcome: PLAIN,
  fees: AMOUNT,
  symbol: PLAIN,
  side: PLAIN,
  positionId: PLAIN,
  externalId: PLAIN,
  note: PLAIN,
  tags: PLAIN,
  assumedOffset: PLAIN,
  account: PLAIN,
  withoutSeconds: TRUE_OR_NULL,
};

export const ENTRY_COLUMNS = Object.keys(FIELDS) as (keyof Entry)[];

const SELECTED = ENTRY_COLUMNS.map((name) => FIELDS[name].sql(`t."${name}"`)).join();
const READERS = ENTRY_COLUMNS.map((name, at) => ({ name, at, read: FIELDS[name].read }));
/** Copied for each entry, so that all of them have one shape. */
const BLANK = Object.fromEntries(ENTRY_COLUMNS.map((name) => [name, null]));

/** Selects the entry `t` as one JSON array, because Prisma takes its time over every column. */
export function entrySql(): string {
  return `CAST(${jsonArray(SELECTED)} AS TEXT) AS "cells"`;
}

export interface StoredEntry {
  cells: string;
}

export function toEntry({ cells }: StoredEntry): Entry {
  const values = JSON.parse(cells) as SqlValue[];
  const entry: Record<string, unknown> = { ...BLANK };
  for (const { name, at, read } of READERS) if (values[at] !== null) entry[name] = read(values[at] as SqlValue);
  return entry as unknown as Entry;
}
