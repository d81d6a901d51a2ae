import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type Page } from '@playwright/test';
import { launchOptions } from '../support/chromium';
import type { BenchClient } from './client';
import type { Desk } from './desk';
import type { Measurement } from './report';
import { inParallel, percentile, timed } from './timing';

const OTHERS = 49;
/** Longer than a browser rests between refetches. */
const REST_MS = 700;

/** Calls back with each version that the stream announces. */
async function watch(client: BenchClient, onVersion: () => void) {
  const stream = await client.open('GET', '/api/v1/live');
  await new Promise((resolve) => stream.once('data', resolve));
  stream.on('data', (chunk) => /^data: \d/m.test(String(chunk)) && onVersion()).on('error', () => undefined);
  return stream;
}

/** Asks for what a browser on the leaderboard would, without the cost of being one. */
async function refetch(client: BenchClient) {
  await Promise.all(['session', 'leaderboard'].map((path) => client.send('GET', `/api/v1/${path}`)));
  return Date.now();
}

/** Returns a handle that holds the time of the frame that first shows a change to the table. */
function nextPaint(page: Page) {
  return page.evaluateHandle(`({ at: new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error('The table did not change')), 20000);
    const table = document.querySelector('tbody');
    const before = table.textContent;
    new MutationObserver((_, observer) => {
      if (table.textContent === before) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
    }).observe(table, { subtree: true, childList: true, characterData: true });
  }) })`);
}

/** From sending a trade until the page has painted it, and until each of the others has fetched it. */
async function appearanceP95(desk: Desk, page: Page, watched: BenchClient, others: number) {
  let fetches: Promise<number>[] = [];
  const streams = await Promise.all(
    Array.from({ length: others }, () => watch(watched, () => fetches.push(refetch(watched)))),
  );
  const { strategies } = await desk.client.json('GET', '/api/v1/leaderboard');
  const times = { painted: [] as number[], fetched: [] as number[] };
  for (let run = 0; run < desk.runs / 8; run++) {
    fetches = [];
    const paint = await nextPaint(page);
    const start = Date.now();
    await desk.logTrade(run, { strategy: strategies[run % 10].name });
    times.painted.push((await paint.evaluate(({ at }) => at)) - start);
    await sleep(REST_MS + ((run * 37) % 200));
    times.fetched.push(...(await Promise.all(fetches)).map((end) => end - start));
  }
  for (const stream of streams) stream.destroy();
  return { painted: percentile(times.painted, 0.95), fetched: percentile(times.fetched, 0.95) };
}

async function* appearing(desk: Desk, watched: BenchClient, where: string): AsyncGenerator<Measurement> {
  const browser = await chromium.launch(launchOptions);
  try {
    const page = await browser.newPage({ extraHTTPHeaders: desk.browserHeaders });
    await page.goto(watched.url);
    await page.getByText('Up to date').waitFor({ state: 'attached' });
    const asBrowser = desk.browserAt(watched.url);
    await appearanceP95(desk, page, asBrowser, 0);
    const alone = await appearanceP95(desk, page, asBrowser, 0);
    const crowded = await appearanceP95(desk, page, asBrowser, OTHERS);
    yield {
      name: `A trade painted in a browser${where}, p95, with 50 connections refetching`,
      unit: 'ms',
      value: crowded.painted,
      against: 'One connection',
      baseline: alone.painted,
      atMost: 3,
    };
    yield { name: `The other ${OTHERS} have fetched it, p95`, unit: 'ms', value: crowded.fetched };
  } finally {
    await browser.close();
  }
}

export async function* liveUpdates(desk: Desk, watched: BenchClient): AsyncGenerator<Measurement> {
  yield* appearing(desk, watched, watched === desk.client ? '' : ' on the other instance');

  let notices = 0;
  const stream = await watch(watched, () => notices++);
  const ms = await timed(() => inParallel(16, 5 * desk.runs, (run) => desk.logTrade(run)));
  stream.destroy();
  yield {
    name: `Notices a second to one watcher, in a burst of ${5 * desk.runs} trades`,
    unit: '',
    value: (1000 * notices) / ms,
  };
}
