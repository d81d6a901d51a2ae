import { strictEqual } from 'node:assert';
import type { BenchClient } from './client';
import type { Desk } from './desk';
import type { Measurement } from './report';
import { inParallel, mediansMs } from './timing';

const CONNECTIONS = 16;

async function tradesOn({ client }: Desk): Promise<number> {
  const { strategies } = await client.json('GET', '/api/v1/leaderboard?limit=1000');
  return strategies.reduce((sum, { trades }) => sum + trades, 0);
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
}
