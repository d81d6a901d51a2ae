import { deepStrictEqual } from 'node:assert';
import type { Desk } from './desk';
import { bareConnection } from './driver';
import type { Measurement } from './report';
import { strategyName } from './seed';
import { mediansMs, timed } from './timing';

const RUNS = 15;

/** One dimension of the six, counting rows and not positions, with no days and no test. */
const groupBy = (id: number) => `
  SELECT symbol, COUNT(*), COUNT(*) FILTER (WHERE pnl > 0), COUNT(*) FILTER (WHERE pnl < 0), SUM(pnl) / 10000
  FROM "Entry" e
  WHERE "strategyId" = ${id} AND stage = 'live' AND NOT EXISTS (SELECT 1 FROM "Reversal" WHERE "entryId" = e.id)
  GROUP BY symbol`;

/** The busiest strategy's breakdown. Nothing may have asked for it before, or the first reading would not be cold. */
export async function* slicing({ client, databaseUrl, logTrade }: Desk): AsyncGenerator<Measurement> {
  const strategy = strategyName(0);
  const { strategies } = await client.json('GET', '/api/v1/strategies');
  const { id } = strategies.find(({ name }) => name === strategy);
  const path = `/api/v1/strategies/${id}/breakdown?by=symbol`;
  const db = await bareConnection(databaseUrl);

  const cold = await timed(() => client.send('GET', path));
  const [baseline, afterWrite] = await mediansMs(
    RUNS,
    [() => db.rows(groupBy(id)), () => client.send('GET', path)],
    (run, which) => which === 1 && logTrade(run, { strategy, symbol: 'ES' }),
  );
  const [unchanged] = await mediansMs(RUNS, [() => client.send('GET', path.replace('symbol', 'hour'))]);

  // A fast wrong answer is not worth timing. Every part of a seeded position has the same symbol.
  const rows = await db.rows(groupBy(id));
  const counted = new Map(rows.map((row) => [row[0], Math.round(Number(row.at(-1)))]));
  for (const { value, netPnl } of (await client.json('GET', path)).slices)
    if (value !== null) deepStrictEqual([value, Math.round(10_000 * netPnl)], [value, counted.get(value)]);
  await db.close();

  const trades = rows.reduce((sum, row) => sum + Number(row[1]), 0).toLocaleString('en-GB');
  const common = { unit: 'ms', against: 'A bare GROUP BY of them', baseline } as const;
  yield { ...common, name: `Breakdown of ${trades} trades, after a write to them`, value: afterWrite, atMost: 2 };
  yield { ...common, name: 'The same, cold: the first since the server started', value: cold };
  yield { ...common, name: 'The same, by another dimension with nothing written', value: unchanged };
}
