import { strictEqual } from 'node:assert';
import type { BenchClient } from './client';
import type { Desk } from './desk';
import type { Measurement } from './report';
import { inParallel, mediansMs, percentile, timed } from './timing';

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

/** Calls back with each version that the stream announces. */
async function watch(client: BenchClient, onVersion: () => void) {
  const stream = await client.open('GET', '/api/v1/live');
  await new Promise((resolve) => stream.once('data', resolve));
  stream.on('data', (chunk) => /^data: \d/m.test(String(chunk)) && onVersion()).on('error', () => undefined);
  return stream;
}

/** From sending a trade until a watcher has heard of it and fetched the leaderboard, while every other does too. */
async function appearanceP95(desk: Desk, watched: BenchClient, connections: number) {
  let fetches: Promise<number>[] = [];
  let allHeard = () => {};
  const onVersion = () => {
    if (fetches.push(watched.send('GET', '/api/v1/leaderboard').then(() => performance.now())) === connections)
      allHeard();
  };
  const streams = await Promise.all(Array.from({ length: connections }, () => watch(watched, onVersion)));
  const times: number[] = [];
  for (let run = 0; run < desk.runs / 8; run++) {
    await new Promise((resolve) => setTimeout(resolve, 60 + ((run * 37) % 100)));
    fetches = [];
    const heard = new Promise<void>((resolve) => (allHeard = resolve));
    const start = performance.now();
    await desk.logTrade(run);
    await heard;
    times.push(...(await Promise.all(fetches)).map((end) => end - start));
  }
  for (const stream of streams) stream.destroy();
  return percentile(times, 0.95);
}

/** The same for one watcher, while the other connections only listen. */
async function noticeP95(desk: Desk, watched: BenchClient, others: number) {
  const streams = await Promise.all(Array.from({ length: others }, () => watch(watched, () => {})));
  return appearanceP95(desk, watched, 1).finally(() => streams.forEach((stream) => stream.destroy()));
}

export async function* liveUpdates(desk: Desk, watched: BenchClient): AsyncGenerator<Measurement> {
  const where = watched === desk.client ? '' : ' on the other instance';
  const common = { unit: 'ms', against: 'One connection', baseline: await noticeP95(desk, watched, 0) } as const;
  yield {
    ...common,
    name: `A trade reaching a watcher${where}, p95, 50 connections open`,
    value: await noticeP95(desk, watched, 49),
    atMost: 3,
  };
  yield {
    ...common,
    name: 'The same, with all 50 fetching the leaderboard',
    value: await appearanceP95(desk, watched, 50),
    atMost: 3,
  };

  let notices = 0;
  const stream = await watch(watched, () => notices++);
  const ms = await timed(() => inParallel(CONNECTIONS, 5 * desk.runs, (run) => desk.logTrade(run)));
  stream.destroy();
  yield {
    name: `Notices a second to one watcher, in a burst of ${5 * desk.runs} trades`,
    unit: '',
    value: (1000 * notices) / ms,
  };
}
