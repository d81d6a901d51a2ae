import { formatCount } from '../domain/wording/format';
import { MAX_ROWS, tooLarge } from './limits';
import type { Row, Table } from './table';

async function* counted(table: Table, limit: number): AsyncGenerator<readonly Row[]> {
  let rows = 0;
  for await (const batch of table.rows()) {
    if ((rows += batch.length) > limit) throw tooLarge(`has more than ${formatCount(limit)} rows`);
    yield batch;
  }
}

/**
 * A table's rows, or a refusal if there are too many. A table that looks too long is counted before any row is handed
 * on, since counting takes a fraction of the time that reading the values and storing them would.
 */
export async function* rowsWithinLimit(table: Table, limit: number = MAX_ROWS): AsyncGenerator<readonly Row[]> {
  if (await table.seemsLongerThan?.(limit)) {
    const counting = counted(table, limit);
    while (!(await counting.next()).done);
  }
  yield* counted(table, limit);
}
