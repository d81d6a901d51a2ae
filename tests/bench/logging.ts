import { strictEqual } from 'node:assert';
import { MAX_BATCH_TRADES } from '../../lib/contracts/trades';
import type { BenchClient } from './client';
import type { Desk } from './desk';
import type { Measurement } from './report';
import { strategyName } from './seed';
import { inParallel, mediansMs } from './timing';

const CONNECTIONS = 16;

async function tradesOn({ client }: Desk): Promise<number> {
  const { strategies } = await client.json('GET', '/api/v1/leaderboard?limit=1000');
  return strategies.reduce((sum, { trades }) => sum + trades, 0);
}

/** Spread over the strategies as single trades are, and each with an id to be looked up. */
export function batchOf({ size }: Desk, trades: number, name: string, facts = {}): string {
  const trade = (at: number) => ({
    strategy: strategyName((at * 7919) % size.strategies),
    pnl: at % 2 ? '12.50' : '-11.25',
    externalId: `${name}-${at}`,
    ...facts,
  });
  return JSON.stringify({ trades: Array.from({ length: trades }, (_, at) => trade(at)) });
}

async function batches(desk: Desk, singly: number): Promise<Measurement> {
  const before = await tradesOn(desk);
  let [body, sent] = ['', 0];
  const send = () => desk.client.send('POST', '/api/v1/trades/batch', body);
  const [ms] = await mediansMs(5, [send], () => (body = batchOf(desk, MAX_BATCH_TRADES, `batch-${sent++}`)));
  strictEqual(await tradesOn(desk), before + sent * MAX_BATCH_TRADES);
  const [name, value] = ['Logging batches of 5,000, one connection', (1000 * MAX_BATCH_TRADES) / ms];
  return { name, unit: 'a second', value, against: 'Single trades', baseline: singly, atMost: 0.1 };
}

export async function* logging(desk: Desk, instances: BenchClient[]): AsyncGenerator<Measurement> {
  const requests = 4 * desk.runs;
  const before = await tradesOn(desk);
  let acknowledged = 0;
  const via = (run: number) => instances[run % instances.length];
  const log = (run: number) => desk.logTrade(run, {}, via(run)).then(() => acknowledged++);
  const rounds = [log, (run: number) => desk.emptyRoute(via(run))].map(
    (work) => () => inParallel(CONNECTIONS, requests, work),
  );
  const [value, baseline] = (await mediansMs(5, rounds)).map((ms) => (1000 * requests) / ms);
  strictEqual(await tradesOn(desk), before + acknowledged);
  const name = `Logging trades, ${CONNECTIONS} connections${instances.length > 1 ? ', two instances' : ''}`;
  yield { name, unit: 'a second', value, against: 'Empty route', baseline, atMost: 3 };
  if (instances.length === 1) yield await batches(desk, value);
}
