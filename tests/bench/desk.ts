import { deepStrictEqual } from 'node:assert';
import { linkToken } from '../support/api';
import { addHead, edgebook, startServer } from '../support/processes';
import { benchClient, type BenchClient } from './client';
import { openRecount } from './recount';
import { seedDesk, strategyName, type DeskSize } from './seed';

export interface Plan {
  newDatabaseUrl: () => string;
  /** How many times a quick request is timed. */
  runs: number;
}

export const HEAD = { email: 'head@example.com', password: 'a benchmark password' };

async function signIn(databaseUrl: string, client: BenchClient) {
  const token = linkToken((await edgebook(databaseUrl, ['user', 'link', HEAD.email])).stdout.trim());
  const answer = await client.open('POST', '/api/v1/session/welcome', { token, password: HEAD.password });
  return answer.resume().headers['set-cookie']![0].split(';')[0];
}

/** A freshly seeded desk behind a production server, and a second instance if asked. */
export async function openDesk(plan: Plan, size: DeskSize) {
  const databaseUrl = plan.newDatabaseUrl();
  await seedDesk(databaseUrl, size);
  const token = await addHead(databaseUrl, HEAD.email);
  const servers: Awaited<ReturnType<typeof startServer>>[] = [];

  async function addInstance() {
    const server = await startServer(databaseUrl);
    servers.push(server);
    return benchClient(server.url, { authorization: `Bearer ${token}` });
  }
  const client = await addInstance();
  const cookie = await signIn(databaseUrl, client);
  /** As from another machine through a proxy, so that long answers are compressed. */
  const browserHeaders = { cookie, 'x-forwarded-for': '192.0.2.1' };
  const browserAt = (url = client.url) => benchClient(url, { ...browserHeaders, 'accept-encoding': 'gzip' });

  /** A fast wrong answer is not worth timing. */
  async function check() {
    const recount = await openRecount(databaseUrl);
    for (const period of [undefined, { from: '2021-11-17', to: '2023-02-09' }]) {
      const { strategies } = await client.json('GET', `/api/v1/leaderboard?limit=1000&${new URLSearchParams(period)}`);
      const served = strategies
        .filter(({ trades }) => trades > 0)
        .map(({ id, wins, losses, scratches, netPnl }) => [id, wins, losses, scratches, Math.round(100 * netPnl)]);
      deepStrictEqual(
        served.sort(([x], [y]) => x - y),
        await recount.exact(period),
      );
    }
    await recount.close();
  }

  function logTrade(run: number, facts = {}, via: BenchClient = client) {
    const trade = {
      strategy: strategyName((run * 7919) % size.strategies),
      pnl: run % 2 ? '12.50' : '-11.25',
      ...facts,
    };
    return via.send('POST', '/api/v1/trades', trade);
  }

  /** Next answers OPTIONS from a real route's module without running any of Edgebook's handler. */
  const emptyRoute = (via: BenchClient = client) => via.send('OPTIONS', '/api/health');
  const close = () => Promise.all(servers.map((server) => server.stop()));
  return {
    ...plan,
    size,
    databaseUrl,
    client,
    browserHeaders,
    browserAt,
    addInstance,
    check,
    logTrade,
    emptyRoute,
    close,
  };
}
export type Desk = Awaited<ReturnType<typeof openDesk>>;
