import { strictEqual } from 'node:assert';
import { seededRandom } from '../../lib/stats/random';
import type { Desk } from './desk';
import { openRecount } from './recount';
import type { Measurement } from './report';
import { mediansMs, timed } from './timing';

const LEADERBOARD = '/api/v1/leaderboard';

export async function* leaderboardAfterWrite(desk: Desk, tenth: Desk | undefined): AsyncGenerator<Measurement> {
  const desks = tenth ? [desk, tenth] : [desk];
  const reads = desks.map(
    ({ client }) =>
      () =>
        client.send('GET', LEADERBOARD),
  );
  // The write goes to a strategy on the first page, whose figures must then be worked out again.
  const tops = await Promise.all(desks.map(async ({ client }) => (await client.json('GET', LEADERBOARD)).strategies));
  const write = (run: number, which: number) =>
    desks[which - 1]?.logTrade(run, { strategy: tops[which - 1][run % tops[which - 1].length].name });
  const [empty, value, smaller] = await mediansMs(desk.runs, [() => desk.emptyRoute(), ...reads], write);
  const recount = await openRecount(desk.databaseUrl);
  const [sql] = await mediansMs(5, [() => recount.quick()]).finally(recount.close);
  const common = { name: 'Leaderboard after a write', unit: 'ms', value } as const;
  yield { ...common, against: 'SQL recount', baseline: sql, atMost: 1 / 20 };
  yield { ...common, against: 'Empty route', baseline: empty, atMost: 5 };
  if (tenth) yield { ...common, against: 'A tenth of the trades', baseline: smaller, atMost: 1.3 };
}

export async function wholeLeaderboard({ client, runs, logTrade }: Desk): Promise<Measurement> {
  const { strategies: top } = await client.json('GET', LEADERBOARD);
  const reads = [1000, 100].map((limit) => () => client.download(`${LEADERBOARD}?limit=${limit}`));
  const write = (run: number) => logTrade(run, { strategy: top[run % top.length].name });
  const [value, baseline] = await mediansMs(runs, reads, write);
  return {
    name: 'Every row of the leaderboard after a write',
    unit: 'ms',
    value,
    against: 'The first 100',
    baseline,
    atMost: 2.5,
  };
}

export async function* leaderboardForRange(desk: Desk): AsyncGenerator<Measurement> {
  const random = seededRandom(2);
  const date = () => new Date(Date.UTC(2021, 0, 1 + Math.floor(random() * 1095))).toISOString().slice(0, 10);
  const periods = Array.from({ length: 40 }, () => [date(), date()].sort()).map(([from, to]) => ({ from, to }));
  const fresh = await desk.addInstance();
  const first = await timed(() => fresh.send('GET', `${LEADERBOARD}?from=2021-07-01&to=2022-06-30`));

  const recount = await openRecount(desk.databaseUrl);
  const read = (run: number) => desk.client.send('GET', `${LEADERBOARD}?${new URLSearchParams(periods[run])}`);
  const write = (run: number, which: number) => which === 0 && desk.logTrade(run);
  const recounts = [recount.quick, recount.exact].map((count) => (run: number) => count(periods[run]));
  const [value, baseline, exact] = await mediansMs(30, [read, ...recounts], write).finally(recount.close);
  yield {
    name: 'Leaderboard for a new date range, after a write',
    unit: 'ms',
    value,
    against: 'SQL recount of it',
    baseline,
  };
  yield { name: 'The same', unit: 'ms', value, against: 'One that nets positions, as Edgebook does', baseline: exact };
  yield { name: 'A date range asked for the moment that a server starts', unit: 'ms', value: first };
}

export async function* largeStrategy({ client, runs, logTrade }: Desk): AsyncGenerator<Measurement> {
  const { strategies } = await client.json('GET', `${LEADERBOARD}?limit=1000`);
  const bySize = strategies.toSorted((x, y) => y.trades - x.trades);
  const pair = [bySize[0], bySize.findLast(({ trades }) => trades >= bySize[0].trades / 133) ?? bySize.at(-1)];
  const [name, against] = pair.map(({ trades }) => `${trades.toLocaleString('en-GB')} trades`);
  const write = (run: number, which: number) => logTrade(run, { strategy: pair[which].name });
  for (const [what, path] of [
    ['Figures', ''],
    ['Chart data', '/path'],
  ]) {
    const reads = pair.map(
      ({ id }) =>
        () =>
          client.send('GET', `/api/v1/strategies/${id}${path}`),
    );
    const [value, baseline] = await mediansMs(runs / 4, reads, write);
    yield {
      name: `${what} of a strategy with ${name}, after a write`,
      unit: 'ms',
      value,
      against,
      baseline,
      atMost: 3,
    };
    if (!path) continue;
    const [large, small] = await Promise.all(reads.map(async (read) => (await read()).length / 1000));
    yield { name: `${what}: size`, unit: 'kB', value: large, against, baseline: small, atMost: 3 };
  }

  const trades = `/api/v1/strategies/${pair[0].id}/trades`;
  const { id, closedAt } = (await client.json('GET', `${trades}?order=oldest&limit=51`)).trades.at(-1);
  const lastPage = `${trades}?cursor=${Date.parse(closedAt)}_${id}`;
  strictEqual((await client.json('GET', lastPage)).nextCursor, null);
  const [value, baseline] = await mediansMs(runs, [
    () => client.send('GET', lastPage),
    () => client.send('GET', trades),
  ]);
  yield { name: 'Its last page of trades', unit: 'ms', value, against: 'Its first', baseline, atMost: 1.2 };
}
