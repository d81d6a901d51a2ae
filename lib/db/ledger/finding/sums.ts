import type { Tally } from '../../../domain/tallies/tally';
import type { Queries } from '../../database';
import { select } from '../../sql';
import type { Search } from './newest';
import { endOf, slicesOf, stopIfAbandoned } from './sources';

export type TradeSums = Pick<Tally, 'trades' | 'unpriced' | 'netPnl'> & { strategyId: number };

/** Amounts are summed in two halves, since whole ones could outgrow SQLite's 64 bits. */
const HALF = 1_000_000_000n;
const SUMS = `t."strategyId", COUNT(*) AS "trades", COUNT(t."pnl") AS "priced",
  CAST(SUM(t."pnl" / ${HALF}) AS TEXT) AS "high", CAST(SUM(t."pnl" % ${HALF}) AS TEXT) AS "low"`;

type SumRow = { strategyId: number } & Record<'trades' | 'priced', bigint> & Record<'high' | 'low', string | null>;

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
      yield rows.map(({ strategyId, trades, priced, high, low }) => ({
        strategyId,
        trades: Number(trades),
        unpriced: Number(trades) - Number(priced),
        netPnl: BigInt(high ?? 0) * HALF + BigInt(low ?? 0),
      }));
    }
  }
}
