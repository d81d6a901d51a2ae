import { benchClient } from './client';
import { priceFile } from './commands';
import { HEAD, type Desk } from './desk';

export const PAGES = [
  '/',
  '/desk',
  '/traders/none',
  '/strategies/1',
  '/strategies/1?tab=breakdown',
  '/families/1',
  '/trades',
  '/compare?ids=1,2',
  '/review',
  '/reviews/1',
  '/alerts',
  '/import',
  '/workbench',
  '/workbench/simulator',
  '/workbench/calculator',
  '/workbench/co-movement',
  '/settings',
  '/settings/rates',
  '/settings/people',
  '/settings/notifications',
  '/settings/tokens',
  '/settings/account',
  '/sign-in',
];

/** The stream is timed on its own. A ticker would call Yahoo. The rest need a link, or end the session. */
export const UNTIMED = [
  'GET /api/v1/live',
  'POST /api/v1/series/tickers',
  'DELETE /api/v1/session',
  'PUT /api/v1/session/password',
  'POST /api/v1/session/invitation',
  'POST /api/v1/session/welcome',
];

const READS = [
  '/leaderboard?limit=100',
  '/leaderboard?limit=1000',
  '/leaderboard?sort=pProfitable',
  '/leaderboard?prior=desk',
  '/leaderboard?sort=pProfitable&from=2022-02-02',
  '/strategies',
  '/strategies/{id}',
  '/strategies/{id}/stages',
  '/strategies/{id}/desk-prior',
  '/strategies/{id}/changes',
  '/strategies/{id}/path',
  '/strategies/{id}/trades',
  '/strategies/{id}/breakdown',
  '/strategies/{id}/markers',
  '/families',
  '/families/{id}',
  '/trades',
  '/trades/totals',
  '/trades/totals?symbol=NQ',
  '/tags',
  '/trades/{id}',
  '/trades/{id}/fills',
  '/strategies/{id}/open',
  '/compare?ids=1,2,3,4,5',
  '/shrinkage',
  '/summary',
  '/summary/days',
  '/traders/{id}',
  '/rates',
  '/rates/{currency}',
  '/sizing',
  '/review',
  '/reviews',
  '/reviews/{id}',
  '/reviews/{id}/figures.csv',
  '/decisions',
  '/alerts',
  '/workbench/screening',
  '/workbench/calculator?wins=110&losses=90',
  '/workbench/calculator?wins=110&losses=90&prior=shape&points=0.4:0,0.5:1,0.6:0',
  '/workbench/comovement?a=strategy:1&b=series:1',
  '/series',
  '/imports',
  '/exports/leaderboard.csv',
  '/exports/trades.csv',
  '/exports/daily-pnl.csv',
  '/exports/matching-trades.csv?strategy=Strategy+9',
  '/desk',
  '/desk/changes',
  '/users',
  '/deliveries',
  '/email-choice',
  '/tokens',
  '/session',
  '/openapi.json',
];

const EURO = { currency: 'EUR', date: '2022-01-01', rate: '1.1' };

function filledIn(path: string, id: unknown = path.includes('/traders/') ? 'none' : 1) {
  return path.replace('{id}', String(id)).replace('{currency}', EURO.currency);
}

type Made = { id?: number | string; markerId?: number; body?: object | string; query?: string };

/** `prepare` does any untimed set-up and returns the request to time. */
export async function requestsFor({ client, browserHeaders, logTrade }: Desk) {
  // A token cannot grant access.
  const browser = benchClient(client.url, browserHeaders);
  const clientFor = (path: string) => (/^\/(users|tokens)/.test(path) ? browser : client);
  const post = (path: string, body: object | string) => clientFor(path).json('POST', `/api/v1${path}`, body);
  const prices = priceFile(1.7);
  await post('/series/files?name=Market', prices);
  await post('/reviews', {});
  await post('/families', { name: 'Variants', ids: Array.from({ length: 10 }, (_, at) => at + 11) });
  const person = (await post('/users', { email: 'other@example.com', role: 'viewer' })).user;
  const smallFile = (run: number) =>
    `closed_at,pnl\n${Array.from({ length: 200 }, (_, row) => `2024-03-${10 + (row % 20)},${10 * run}.${row}`).join('\n')}`;
  const amending = (change: object) => async (run: number) => {
    const { id } = JSON.parse(await logTrade(0, { closedAt: `2022-0${1 + (run % 9)}-15` }));
    return { id, body: { revision: id, reason: 'Benchmark', ...change } };
  };

  const ticking = (change: object) => async (run: number) => {
    const { trades } = await client.json('GET', `/api/v1/strategies/${3 + (run % 2)}/trades`);
    const ticked = trades.map(({ id, revision }) => ({ id, revision }));
    return { body: { trades: ticked, positions: 'whole', reason: 'Benchmark', ...change } };
  };
  const marker = (run: number) => ({ date: `${2000 + (run % 25)}-0${run > 25 ? 1 : 2}-01`, reason: 'Benchmark' });

  let decisions = 0;
  const writes: Record<string, (run: number) => Made | Promise<Made>> = {
    'POST /trades': () => ({ body: { strategy: 'Strategy 1', pnl: '5' } }),
    'POST /trades, back-dated': () => ({ body: { strategy: 'Strategy 1', pnl: '5', closedAt: '2022-03-04' } }),
    'POST /trades/batch, 200 trades': () => ({
      body: { trades: Array(200).fill({ strategy: 'Strategy 1', pnl: '5' }) },
    }),
    'POST /trades/{id}/correct': amending({ pnl: '1' }),
    'POST /trades/{id}/move': amending({ stage: 'paper' }),
    'POST /trades/{id}/void': amending({}),
    'POST /trades/move, 50 of them': ticking({ stage: 'paper' }),
    'POST /trades/void, 50 of them': ticking({}),
    'POST /trades/tags': async (run) => ({ body: { ids: [JSON.parse(await logTrade(0)).id], add: [`tag ${run}`] } }),
    'POST /trades/{id}/note': async () => ({ id: JSON.parse(await logTrade(0)).id, body: { note: 'Rushed' } }),
    'POST /strategies/{id}/markers': (run) => ({ id: 2, body: marker(run) }),
    'DELETE /strategies/{id}/markers/{markerId}': async (run) => ({
      id: 3,
      markerId: (await post('/strategies/3/markers', marker(run))).id,
    }),
    'POST /families': async (run) => ({
      body: { name: 'Variants', ids: [(await post('/strategies', { name: `Variant ${run}` })).id] },
    }),
    'PATCH /families/{id}': (run) => ({ id: 1, body: { tried: 100 + run } }),
    'POST /families/{id}/take-out': async () => ({
      id: (await post('/families', { name: 'Variants', ids: [5] })).id,
      body: { ids: [5], reason: 'Benchmark' },
    }),
    'DELETE /families/{id}': async () => ({
      id: (await post('/families', { name: 'Spare', ids: [6] })).id,
      query: '?reason=Benchmark',
    }),
    'POST /strategies': (run) => ({ body: { name: `New ${run}` } }),
    'PATCH /strategies/{id}, status': () => ({
      id: 1,
      body: { status: decisions++ % 2 ? 'active' : 'paused', reason: 'Benchmark' },
    }),
    'PATCH /strategies/{id}, band': (run) => ({ id: 1, body: { scratchBand: `0.000${run + 1}` } }),
    'PATCH /strategies, 100 of them': (run) => ({
      body: { ids: Array.from({ length: 100 }, (_, at) => at + 1), worstDay: `${2000 + run}`, reason: 'Benchmark' },
    }),
    'DELETE /strategies/{id}': () => post('/strategies', { name: 'Unused' }),
    'POST /strategies/delete': async () => ({ body: { ids: [(await post('/strategies', { name: 'Unused' })).id] } }),
    'POST /strategies/{id}/merge, 200 trades': async (run) => ({
      id: (await post('/imports?strategy=Twin&allowCopies=true', smallFile(run))).strategies[0].id,
      body: { into: 'Strategy 7', reason: 'Benchmark' },
    }),
    'POST /decisions': () => ({ body: { strategyId: 2, choice: 'keep', reason: 'Benchmark' } }),
    'POST /rates': (run) => ({ body: { ...EURO, rate: `1.${run + 1}` } }),
    'POST /rates/from-series': () => ({ body: { currency: 'JPY', seriesId: 1, inverted: true } }),
    'DELETE /rates/{currency}': () => post('/rates', EURO),
    'POST /imports, 200 rows': (run) => ({ query: '?strategy=Strategy+9&allowCopies=true', body: smallFile(run) }),
    'POST /imports/{id}/undo, 200 rows': async (run) => ({
      id: (await post('/imports?strategy=Strategy+8&allowCopies=true', smallFile(run))).id,
      body: {},
    }),
    'POST /alerts/{id}/acknowledge': async () => {
      const { id } = JSON.parse(await logTrade(0, { pnl: '-5' }));
      await post(`/trades/${id}/correct`, { revision: id, pnl: '5', reason: 'Benchmark' });
      for (;;) {
        const [alert] = (await client.json('GET', '/api/v1/alerts?show=all&limit=1')).alerts;
        if (alert) return { id: alert.id };
      }
    },
    'POST /alerts/acknowledge': () => ({ body: {} }),
    'POST /reviews': () => ({ body: {} }),
    'POST /series/files': () => ({ query: '?name=Other', body: prices }),
    'POST /series/{id}/benchmark': () => ({ id: 1 }),
    'DELETE /series/{id}': () => post('/series/files?name=Spare', prices),
    'PATCH /desk': (run) => ({ body: { name: `Desk ${run}` } }),
    'POST /users': (run) => ({ body: { email: `person${run}@example.com`, role: 'viewer' } }),
    'PATCH /users/{id}': (run) => ({ id: person.id, body: { name: `Viewer ${run}` } }),
    'POST /users/{id}/link': () => person,
    'POST /deliveries/test': () => ({}),
    'PUT /email-choice': () => ({ body: { alerts: [], strategies: 'all', digest: 'off' } }),
    'POST /tokens': () => ({ body: { name: 'Benchmark' } }),
    'DELETE /tokens/{id}': () => post('/tokens', { name: 'Spare' }),
    'POST /session': () => ({ body: HEAD }),
  };

  const reads = ['/api/health', ...READS.map((path) => `/api/v1${path}`)].map((path) => ({
    name: `GET ${path}`,
    prepare: async () => () => client.send('GET', filledIn(path)),
  }));
  const changes = Object.entries(writes).map(([name, make]) => ({
    name: name.replace(' ', ' /api/v1'),
    prepare: async (run: number) => {
      const [method, path] = name.split(/,? /);
      const { id, markerId, body, query = '' } = await make(run);
      return () =>
        clientFor(path).send(
          method,
          `/api/v1${filledIn(path.replace('{markerId}', String(markerId)), id)}${query}`,
          body,
        );
    },
  }));
  return [...reads, ...changes];
}
