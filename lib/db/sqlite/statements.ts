import type { Statement } from 'better-sqlite3';
import type { Connection } from './file';

type Row = Record<string, unknown>;

interface Prepared {
  statement: Statement<unknown[], unknown[]>;
  toRow: (cells: unknown[]) => Row;
}

/** A bound on memory. Edgebook has far fewer distinct statements than this. */
const MAX_KEPT = 500;

/** The driver gives every whole number as a bigint. These convert it by the column's declared type, as Prisma does. */
const READERS: Record<string, ((cell: unknown) => unknown) | undefined> = { INTEGER: Number, BOOLEAN: Boolean };

function rowReader(statement: Statement): Prepared['toRow'] {
  const columns = statement.columns().map(({ name, type }) => ({ name, read: READERS[type ?? ''] }));
  return (cells) => {
    const row: Row = {};
    columns.forEach(({ name, read }, index) => {
      row[name] = read && cells[index] !== null ? read(cells[index]) : cells[index];
    });
    return row;
  };
}

/** Plain SQL on one connection, each statement prepared once. */
export class Statements {
  readonly #kept = new Map<string, Prepared>();

  constructor(readonly connection: Connection) {}

  select(sql: string, values: unknown[]): Row[] {
    const { statement, toRow } = this.#prepared(sql);
    return statement.all(values).map(toRow);
  }

  execute(sql: string, values: unknown[]): number {
    return this.#prepared(sql).statement.run(values).changes;
  }

  #prepared(sql: string): Prepared {
    let prepared = this.#kept.get(sql);
    if (!prepared) {
      if (this.#kept.size >= MAX_KEPT) this.#kept.clear();
      const statement = this.connection.prepare<unknown[], unknown[]>(sql);
      prepared = { statement, toRow: statement.reader ? rowReader(statement.raw()) : () => ({}) };
      this.#kept.set(sql, prepared);
    }
    return prepared;
  }
}
