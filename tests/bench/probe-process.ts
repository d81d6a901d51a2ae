// Run by probes.ts. It is a process of its own so that the benchmark's uploads and parsing cannot delay a probe.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { benchClient } from './client';
import type { ProbeSettings, Waits } from './probes';
import { timed } from './timing';

const { url, credentials, strategy, person }: ProbeSettings = JSON.parse(process.argv[2]);
const [client, stranger] = [benchClient(url, credentials), benchClient(url, {})];

/** Sends one request after another until told to stop. The one in flight then is still waited for and counted. */
async function repeat(stop: AbortSignal, pauseMs: number, send: (run: number) => unknown): Promise<number[]> {
  const times: number[] = [];
  let run = 0;
  do {
    const ms = await timed(() => send(run++));
    times.push(ms);
    // Requests that were due meanwhile would have waited too. Without them, a long stall would not show in a p95.
    for (let missed = ms - pauseMs; missed >= pauseMs; missed -= pauseMs) times.push(missed);
    await sleep(pauseMs);
  } while (!stop.aborted);
  return times;
}

async function probe(stop: AbortSignal): Promise<Waits> {
  const [health, logging, signingIn] = await Promise.all([
    repeat(stop, 10, () => stranger.send('GET', '/api/health')),
    repeat(stop, 10, (run) => client.send('POST', '/api/v1/trades', { strategy, pnl: run % 2 ? '12.50' : '-11.25' })),
    // Hashing a password keeps a core busy, so these are further apart.
    repeat(stop, 200, () => stranger.send('POST', '/api/v1/session', person)),
  ]);
  return { health, logging, signingIn };
}

process.on('disconnect', () => process.exit());
process.send!('ready');
// Messages take turns to mean start and stop.
for (;;) {
  await once(process, 'message');
  const stop = new AbortController();
  process.once('message', () => stop.abort());
  process.send!('started');
  process.send!(await probe(stop.signal));
}
