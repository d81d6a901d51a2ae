import { deepStrictEqual, strictEqual } from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import { edgebook } from '../support/processes';
import type { Desk } from './desk';
import { bareConnection } from './driver';
import { startProbes } from './probes';
import type { Measurement } from './report';
import { RARE, strategyName } from './seed';
import { bystanders } from './stall-targets';
import { mediansMs, timed } from './timing';

type Filters = Record<string, string>;
type Bare = Awaited<ReturnType<typeof bareConnection>>;

const NOWHERE = 'nowhere at all';
const SEARCHES = { 'a common symbol': 'nq', 'a rare note': RARE.note.toLowerCase(), nothing: NOWHERE };
const SEARCHED = ['symbol', 'note', 'tags', 'externalId', 'positionId'];
const WATCH_MS = 3000;

const address = (path: string, filters: Filters) => `/api/v1/trades${path}?${new URLSearchParams(filters)}`;

/** Gives a new trader one strategy in every so many, leaving out the busiest. */
async function addTrader({ client, databaseUrl }: Desk, every: number): Promise<Filters> {
  const email = `finder${every}@example.com`;
  await edgebook(databaseUrl, ['user', 'add', email, '--role', 'trader']);
  const user = (await client.json('GET', '/api/v1/users')).users.find((each) => each.email === email);
  const { strategies } = await client.json('GET', '/api/v1/strategies');
  const theirs = strategies.filter(({ id, ownerId }) => id % every === 0 && ownerId === null);
  for (const { id } of theirs)
    await client.send('PATCH', `/api/v1/strategies/${id}`, { ownerId: user.id, pastResults: 'move', reason: 'Theirs' });
  return { ownerId: user.id };
}

async function filtersOf(desk: Desk): Promise<Record<string, Filters>> {
  return {
    'no filter': {},
    'the busiest strategy': { strategy: strategyName(0) },
    'the quietest strategy': { strategy: strategyName(desk.size.strategies - 1) },
    'a trader with few strategies': await addTrader(desk, 50),
    'a trader with many': await addTrader(desk, 7),
    'the live stage': { stage: 'live' },
    'a stage with no trades': { stage: 'paper' },
    losses: { outcome: 'loss' },
    'scratches, which are rare': { outcome: 'scratch' },
    'a side': { side: 'short' },
    'a month long ago': { from: '2021-03-01', to: '2021-03-31' },
    'a common symbol': { symbol: 'NQ' },
    'a rare symbol': { symbol: RARE.symbol },
    'a common tag': { tag: 'news' },
    'a rare tag': { tag: RARE.tag },
  };
}

async function* firstPages(desk: Desk): AsyncGenerator<Measurement> {
  const { client, runs } = desk;
  const first = await timed(() => client.send('GET', address('', { symbol: RARE.symbol })));
  yield { name: 'The first filter by symbol after a start', unit: 'ms', value: first };
  for (const [what, filters] of Object.entries(await filtersOf(desk))) {
    const reads = [address('', filters), '/api/v1/strategies/1/trades'].map((path) => () => client.send('GET', path));
    const [value, baseline] = await mediansMs(runs / 2, reads);
    yield { name: `First page: ${what}`, unit: 'ms', value, against: "A strategy's first page", baseline, atMost: 5 };
  }
}

/** What anyone would write first, which looks at no annotation. */
function scanOf(bare: Bare, text: string, columns: string): string {
  const tests = SEARCHED.map((name) => `"${name}" ${bare.sqlite ? 'LIKE' : 'ILIKE'} '%${text}%'`);
  return `SELECT ${columns} FROM "Entry" t WHERE (${tests.join(' OR ')})`;
}

async function* searches({ client }: Desk, bare: Bare): AsyncGenerator<Measurement> {
  for (const [what, search] of Object.entries(SEARCHES)) {
    // A fast wrong answer is not worth timing.
    const current = `${scanOf(bare, search, '"tradeId"')} AND NOT EXISTS (SELECT 1 FROM "Reversal" WHERE "entryId" = t."id")`;
    const expected = (await bare.rows(`${current} ORDER BY "closedAt" DESC, "tradeId" DESC`)).flat();
    const found = (await client.json('GET', address('', { search }))).trades.map(({ id }) => id);
    deepStrictEqual(found, expected.slice(0, 50));
    strictEqual((await client.json('GET', address('/totals', { search }))).trades, expected.length);

    const [value, totals, baseline] = await mediansMs(10, [
      () => client.send('GET', address('', { search })),
      () => client.send('GET', address('/totals', { search })),
      () => bare.rows(scanOf(bare, search, 'COUNT(*)')),
    ]);
    yield { name: `A search that finds ${what}`, unit: 'ms', value, against: 'A bare scan', baseline, atMost: 1 };
    yield { name: '… its totals', unit: 'ms', value: totals, against: 'A bare scan', baseline };
  }
}

async function* holdingNobodyUp(desk: Desk): AsyncGenerator<Measurement> {
  const probes = await startProbes(desk);
  try {
    const { waits: idle } = await probes.during(() => sleep(WATCH_MS));
    for (const [name, path] of [
      ['Searching for nothing', address('', { search: NOWHERE })],
      ['Totalling half the desk', address('/totals', { side: 'long' })],
      ['Exporting a tag', '/api/v1/exports/matching-trades.csv?tag=news'],
    ]) {
      const { waits } = await probes.during(async () => {
        for (const end = performance.now() + WATCH_MS; performance.now() < end;) await desk.client.download(path);
      });
      yield* bystanders(name, waits, idle);
    }
  } finally {
    probes.close();
  }
}

const RECORD_INDEXES = [
  '("strategyId", "stage", "closedAt", "tradeId")',
  '("strategyId", "stage", "positionId") WHERE "positionId" IS NOT NULL',
];
const FINDING_INDEXES = [
  '("closedAt", "tradeId")',
  '("symbol", "closedAt", "tradeId") WHERE "symbol" IS NOT NULL',
  '("side", "closedAt", "tradeId") WHERE "side" IS NOT NULL',
  '("tags", "closedAt", "tradeId") WHERE "tags" IS NOT NULL',
  '("pnl", "closedAt", "tradeId") WHERE "pnl" = 0',
];

/** What the list's indexes add to an import: the same rows, copied into an empty table with and without them. */
export async function indexCost(bare: Bare): Promise<Measurement> {
  async function copy(indexes: string[]) {
    await bare.run('CREATE TEMP TABLE copied AS SELECT * FROM "Entry" WHERE false');
    for (const [at, columns] of indexes.entries()) await bare.run(`CREATE INDEX copied_${at} ON copied ${columns}`);
    const ms = await timed(() => bare.run('INSERT INTO copied SELECT * FROM "Entry" WHERE "id" <= 200000'));
    await bare.run('DROP TABLE copied');
    return ms;
  }
  const [baseline, value] = [await copy(RECORD_INDEXES), await copy([...RECORD_INDEXES, ...FINDING_INDEXES])];
  return { name: 'Copying up to 200,000 entries', unit: 'ms', value, against: "Without the list's indexes", baseline };
}

/** It leaves some strategies with owners, and the probes' trades. */
export async function* finding(desk: Desk): AsyncGenerator<Measurement> {
  yield* firstPages(desk);
  const bare = await bareConnection(desk.databaseUrl);
  try {
    yield* searches(desk, bare);
    yield await indexCost(bare);
  } finally {
    await bare.close();
  }
  yield* holdingNobodyUp(desk);
}
