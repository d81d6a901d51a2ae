import type { Tally } from '../../../domain/tallies/tally';
import type { Queries } from '../../database';
import { select } from '../../sql';
import { PNL_SUM, readPnlSum, type PnlSum } from '../pnl-sum';
import type { Search } from './newest';
import { endOf, slicesOf, stopIfAbandoned } from './sources';

export type TradeSums = Pick<Tally, 'trades' | 'unpriced' | 'netPnl'> & { strategyId: number };

const SUMS = `t."strategyId", COUNT(*) AS "trades", COUNT(t."pnl") AS "priced", ${PNL_SUM}`;
type SumRow = { strategyId: number } & Record<'trades' | 'priced', bigint> & PnlSum;

/** Exact sums of the matching trades, in pieces: a strategy may have many. */
export async function* sumsOfMatching(
  db: Queries,
  { criteria, sources }: Search,
  signal?: AbortSignal,
): AsyncGenerator<TradeSums[]> {
  for (const source of sources) {
    for await (const { sql, values } of slicesOf(db, source, criteria, endOf(criteria))) {
      stopIfAbandoned(signal);
      const rows = await select<SumRow>(db, `SELECT ${SUMS} ${sql} GROUP BY t."strategyId"`, ...values);
      yield rows.map(({ strategyId, trades, priced, ...sum }) => ({
        strategyId,
        trades: Number(trades),
        unpriced: Number(trades) - Number(priced),
        netPnl: readPnlSum(sum),
      }));
    }
  }
}
