import { strictEqual } from 'node:assert';
import type { Desk } from './desk';
import { openRecount } from './recount';
import type { Measurement } from './report';
import { mediansMs } from './timing';

/** A fast wrong answer is not worth timing. */
async function checkSummary({ client, databaseUrl }: Desk) {
  const recount = await openRecount(databaseUrl);
  const cents = (await recount.exact()).reduce((sum, row) => sum + row.at(-1)!, 0);
  await recount.close();
  strictEqual(Math.round(100 * (await client.json('GET', '/api/v1/summary')).netPnl.USD), cents);
}

export async function* summaryAfterWrite(desk: Desk, tenth: Desk | undefined): AsyncGenerator<Measurement> {
  const requests: [Desk, string][] = [
    [desk, '/leaderboard'],
    [desk, '/summary'],
  ];
  if (tenth) requests.push([tenth, '/summary']);
  const [leaderboard, value, smaller] = await mediansMs(
    desk.runs,
    requests.map(
      ([{ client }, path]) =>
        () =>
          client.send('GET', `/api/v1${path}`),
    ),
    (run, which) => requests[which][0].logTrade(run),
  );
  await checkSummary(desk);
  const common = { name: 'Desk summary after a write', unit: 'ms', value } as const;
  yield { ...common, against: 'The leaderboard', baseline: leaderboard, atMost: 5 };
  if (tenth) yield { ...common, against: 'A tenth of the trades', baseline: smaller, atMost: 1.3 };
}

export async function sizingAfterWrite({ client, logTrade }: Desk): Promise<Measurement> {
  const reads = ['/leaderboard', '/sizing'].map((path) => () => client.download(`/api/v1${path}`));
  const [baseline, value] = await mediansMs(20, reads, (run) => logTrade(run));
  return {
    name: 'Suggested sizes after a write',
    unit: 'ms',
    value,
    against: 'The leaderboard',
    baseline,
    atMost: 200,
  };
}
