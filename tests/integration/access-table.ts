import type { Route } from '../../lib/contracts/operations';
import { MACHINE_OWNER } from '../../lib/domain/permissions';
import { createToken } from '../../lib/services/access/tokens';
import { lookout } from '../../lib/services/alerts/lookout';
import { PASSWORD, person, type Sent } from '../support/api';
import { addStrategy, correctTrade, decide, logTrade } from '../support/desk';

/** `owner` is the trader whose strategy, trade and token the requests name. `trader` is another. */
export const CALLERS = ['anonymous', 'viewer', 'trader', 'owner', 'head'] as const;
type CallerName = (typeof CALLERS)[number];

interface Subjects {
  strategy: { id: number };
  rival: { id: number };
  /** Strategies with no trades: the owner's, and two of the head's. */
  spares: { id: number }[];
  family: { id: number };
  marker: { id: number };
  review: { id: number };
  series: { id: number };
  spareSeries: { id: number };
  trade: { id: number; revision: number };
  pastImport: { id: number };
  token: { id: string };
  user: { id: string };
  linkToken: string;
  email: string;
}

interface Row {
  /** The first of `CALLERS` to be allowed. All that follow it are too. */
  from: CallerName;
  request?: (subjects: Subjects) => Sent;
}

const EURO = { currency: 'EUR', date: '2025-01-01', rate: '1.1' };
export const PRICES = 'Date,Close\n2025-02-28,100\n2025-03-03,101\n';

/** A desk with all that the requests name but a trade, since several of them use one up. */
export async function furnishedDesk() {
  const people = {
    viewer: await person('viewer'),
    trader: await person('trader'),
    owner: await person('trader', 'owner'),
    head: await person('head'),
  };
  const { owner, head } = people;
  const invited = await person('viewer', 'invited');
  const strategy = await addStrategy(owner, 'Carry');
  await owner.call('POST /api/v1/imports', { raw: 'strategy,closed_at,pnl\nCarry,2025-03-03,5\n' });
  const [pastImport] = (await owner.call('GET /api/v1/imports')).imports;
  const rival = await addStrategy(head, 'Trend');
  await decide(head, rival, 'paused');
  const review = await head.call('POST /api/v1/reviews', { body: {} });
  const token = await createToken(MACHINE_OWNER, owner.id, 'Spare');
  const series = await owner.call('POST /api/v1/series/files', { query: { name: 'Index' }, raw: PRICES });
  const spareSeries = await owner.call('POST /api/v1/series/files', { query: { name: 'Spare' }, raw: PRICES });
  const spares = [await addStrategy(owner, 'Unused'), await addStrategy(head, 'Idle'), await addStrategy(head, 'Twin')];
  await head.call('POST /api/v1/rates', { body: EURO });
  const family = await owner.call('POST /api/v1/families', { body: { name: 'Carries', ids: [strategy.id] } });
  const marker = await owner.call('POST /api/v1/strategies/{id}/markers', {
    params: { id: strategy.id },
    body: { date: '2025-03-03', reason: 'Wider stops' },
  });
  await lookout().look();
  await correctTrade(owner, await logTrade(owner, { strategy: 'Carry', pnl: '-3' }), { pnl: '3' });
  await lookout().look();
  const named = {
    user: invited,
    strategy,
    rival,
    spares,
    family,
    marker,
    review,
    pastImport,
    token,
    series,
    spareSeries,
  };
  return { people, subjects: { ...invited, ...named } };
}

const ofStrategy = ({ strategy: { id } }: Subjects) => ({ params: { id } });
const ofFamily = ({ family: { id } }: Subjects) => ({ params: { id } });
const ticking =
  (change: object) =>
  ({ trade: { id, revision } }: Subjects) => ({ body: { trades: [{ id, revision }], reason: 'Mistyped', ...change } });
const ofReview = ({ review: { id } }: Subjects) => ({ params: { id } });
const amending =
  (change: object) =>
  ({ trade: { id, revision } }: Subjects) => ({ params: { id }, body: { revision, reason: 'Mistyped', ...change } });

/** In the order that they are sent, so signing out comes last. */
export const ACCESS: Record<Route, Row> = {
  'GET /api/health': { from: 'anonymous' },
  'GET /api/v1/openapi.json': { from: 'viewer' },
  'GET /api/v1/live': { from: 'viewer' },
  'GET /api/v1/leaderboard': { from: 'viewer' },

  'GET /api/v1/strategies': { from: 'viewer' },
  'POST /api/v1/strategies': { from: 'trader', request: () => ({ body: { name: 'Pairs' } }) },
  'GET /api/v1/strategies/{id}': { from: 'viewer', request: ofStrategy },
  'PATCH /api/v1/strategies/{id}': { from: 'owner', request: (s) => ({ ...ofStrategy(s), body: { name: 'CARRY' } }) },
  'GET /api/v1/strategies/{id}/changes': { from: 'viewer', request: ofStrategy },
  'GET /api/v1/strategies/{id}/stages': { from: 'viewer', request: ofStrategy },
  'GET /api/v1/strategies/{id}/desk-prior': { from: 'viewer', request: ofStrategy },
  'GET /api/v1/strategies/{id}/path': { from: 'viewer', request: ofStrategy },
  'GET /api/v1/strategies/{id}/trades': { from: 'viewer', request: ofStrategy },
  'PATCH /api/v1/strategies': {
    from: 'head',
    request: ({ rival }) => ({ body: { ids: [rival.id], worstDay: '100', reason: 'Agreed' } }),
  },
  'DELETE /api/v1/strategies/{id}': { from: 'owner', request: ({ spares: [{ id }] }) => ({ params: { id } }) },
  'POST /api/v1/strategies/delete': { from: 'head', request: ({ spares }) => ({ body: { ids: [spares[1].id] } }) },
  'POST /api/v1/strategies/{id}/merge': {
    from: 'head',
    request: ({ spares }) => ({ params: { id: spares[2].id }, body: { into: 'Trend', reason: 'The same idea' } }),
  },

  'GET /api/v1/summary': { from: 'viewer' },
  'GET /api/v1/summary/days': { from: 'viewer' },
  'GET /api/v1/traders/{id}': { from: 'viewer', request: ({ user: { id } }) => ({ params: { id } }) },
  'GET /api/v1/exports/daily-pnl.csv': { from: 'viewer' },
  'GET /api/v1/rates': { from: 'viewer' },
  'POST /api/v1/rates': { from: 'head', request: () => ({ body: { ...EURO, rate: '1.2' } }) },
  'POST /api/v1/rates/from-series': {
    from: 'head',
    request: ({ series }) => ({ body: { currency: 'JPY', seriesId: series.id, inverted: true } }),
  },
  'GET /api/v1/rates/{currency}': { from: 'viewer', request: () => ({ params: { currency: 'EUR' } }) },
  'DELETE /api/v1/rates/{currency}': { from: 'head', request: () => ({ params: { currency: 'EUR' } }) },
  'GET /api/v1/sizing': { from: 'viewer' },
  'POST /api/v1/decisions': {
    from: 'head',
    request: ({ strategy }) => ({ body: { strategyId: strategy.id, choice: 'keep', reason: 'Too early' } }),
  },

  'POST /api/v1/trades': { from: 'owner', request: () => ({ body: { strategy: 'Carry', pnl: '5' } }) },
  'POST /api/v1/trades/batch': {
    from: 'owner',
    request: () => ({ body: { trades: [{ strategy: 'Carry', pnl: '5' }] } }),
  },
  'GET /api/v1/trades/{id}': { from: 'viewer', request: ({ trade: { id } }) => ({ params: { id } }) },
  'POST /api/v1/trades/{id}/correct': { from: 'owner', request: amending({ pnl: '7' }) },
  'POST /api/v1/trades/{id}/move': { from: 'owner', request: amending({ stage: 'paper' }) },
  'POST /api/v1/trades/{id}/void': { from: 'owner', request: amending({}) },
  'POST /api/v1/trades/move': { from: 'owner', request: ticking({ stage: 'paper' }) },
  'POST /api/v1/trades/void': { from: 'owner', request: ticking({}) },
  'GET /api/v1/trades': { from: 'viewer' },
  'GET /api/v1/trades/totals': { from: 'viewer' },
  'GET /api/v1/exports/matching-trades.csv': { from: 'viewer' },
  'POST /api/v1/trades/tags': { from: 'owner', request: ({ trade }) => ({ body: { ids: [trade.id], add: ['news'] } }) },
  'POST /api/v1/trades/{id}/note': {
    from: 'owner',
    request: ({ trade: { id } }) => ({ params: { id }, body: { note: 'Rushed' } }),
  },
  'GET /api/v1/tags': { from: 'viewer' },
  'GET /api/v1/trades/{id}/fills': { from: 'viewer', request: ({ trade: { id } }) => ({ params: { id } }) },
  'GET /api/v1/strategies/{id}/open': { from: 'viewer', request: ofStrategy },

  'GET /api/v1/strategies/{id}/breakdown': { from: 'viewer', request: ofStrategy },
  'GET /api/v1/strategies/{id}/markers': { from: 'viewer', request: ofStrategy },
  'POST /api/v1/strategies/{id}/markers': {
    from: 'owner',
    request: (s) => ({ ...ofStrategy(s), body: { date: '2025-03-04', reason: 'Tighter stops' } }),
  },
  'DELETE /api/v1/strategies/{id}/markers/{markerId}': {
    from: 'owner',
    request: ({ strategy, marker }) => ({ params: { id: strategy.id, markerId: marker.id } }),
  },
  'GET /api/v1/families': { from: 'viewer' },
  'GET /api/v1/families/{id}': { from: 'viewer', request: ofFamily },
  'PATCH /api/v1/families/{id}': { from: 'owner', request: (s) => ({ ...ofFamily(s), body: { tried: 9 } }) },
  'POST /api/v1/families': {
    from: 'head',
    request: ({ rival }) => ({ body: { name: 'Carries', ids: [rival.id] } }),
  },
  'POST /api/v1/families/{id}/take-out': {
    from: 'head',
    request: (s) => ({ ...ofFamily(s), body: { ids: [s.strategy.id], reason: 'Another idea' } }),
  },
  'DELETE /api/v1/families/{id}': {
    from: 'head',
    request: (s) => ({ ...ofFamily(s), query: { reason: 'Unrelated' } }),
  },

  'GET /api/v1/compare': { from: 'viewer', request: (s) => ({ query: { ids: `${s.strategy.id},${s.rival.id}` } }) },
  'GET /api/v1/shrinkage': { from: 'viewer' },
  'GET /api/v1/review': { from: 'viewer' },
  'GET /api/v1/decisions': { from: 'viewer' },
  'POST /api/v1/reviews': { from: 'head', request: () => ({ body: {} }) },
  'GET /api/v1/reviews': { from: 'viewer' },
  'GET /api/v1/reviews/{id}': { from: 'viewer', request: ofReview },
  'GET /api/v1/reviews/{id}/figures.csv': { from: 'viewer', request: ofReview },

  'GET /api/v1/alerts': { from: 'viewer' },
  'POST /api/v1/alerts/{id}/acknowledge': { from: 'owner', request: () => ({ params: { id: 1 } }) },
  'POST /api/v1/alerts/acknowledge': { from: 'trader', request: () => ({ body: {} }) },

  'GET /api/v1/workbench/screening': { from: 'viewer' },
  'GET /api/v1/workbench/calculator': { from: 'viewer' },
  'GET /api/v1/workbench/comovement': {
    from: 'viewer',
    request: ({ strategy, series }) => ({ query: { a: `strategy:${strategy.id}`, b: `series:${series.id}` } }),
  },
  'GET /api/v1/series': { from: 'viewer' },
  'POST /api/v1/series/files': { from: 'trader', request: () => ({ query: { name: 'Gold' }, raw: PRICES }) },
  'POST /api/v1/series/tickers': { from: 'trader', request: () => ({ body: { symbol: 'SPY' } }) },
  'POST /api/v1/series/{id}/benchmark': { from: 'head', request: ({ series: { id } }) => ({ params: { id } }) },
  'DELETE /api/v1/series/{id}': { from: 'owner', request: ({ spareSeries: { id } }) => ({ params: { id } }) },

  'POST /api/v1/imports': { from: 'owner', request: () => ({ raw: 'strategy,closed_at,pnl\nCarry,2025-03-04,7\n' }) },
  'GET /api/v1/imports': { from: 'viewer' },
  'POST /api/v1/imports/{id}/undo': {
    from: 'owner',
    request: ({ pastImport: { id } }) => ({ params: { id }, body: {} }),
  },
  'GET /api/v1/exports/trades.csv': { from: 'viewer' },
  'GET /api/v1/exports/leaderboard.csv': { from: 'viewer' },

  'GET /api/v1/desk': { from: 'viewer' },
  'PATCH /api/v1/desk': { from: 'head', request: () => ({ body: { name: 'Rates desk' } }) },
  'GET /api/v1/desk/changes': { from: 'viewer' },

  'GET /api/v1/users': { from: 'head' },
  'POST /api/v1/users': { from: 'head', request: () => ({ body: { email: 'new@example.com', role: 'viewer' } }) },
  'POST /api/v1/session/invitation': {
    from: 'anonymous',
    request: ({ linkToken }) => ({ body: { token: linkToken } }),
  },
  'POST /api/v1/session/welcome': {
    from: 'anonymous',
    request: ({ linkToken }) => ({ body: { token: linkToken, password: PASSWORD } }),
  },
  'POST /api/v1/session': { from: 'anonymous', request: ({ email }) => ({ body: { email, password: PASSWORD } }) },
  'PATCH /api/v1/users/{id}': {
    from: 'head',
    request: ({ user: { id } }) => ({ params: { id }, body: { role: 'head' } }),
  },
  'POST /api/v1/users/{id}/link': { from: 'head', request: ({ user: { id } }) => ({ params: { id } }) },

  'GET /api/v1/deliveries': { from: 'head' },
  'POST /api/v1/deliveries/test': { from: 'head' },
  'GET /api/v1/email-choice': { from: 'viewer' },
  'PUT /api/v1/email-choice': {
    from: 'viewer',
    request: () => ({ body: { alerts: ['decaying'], strategies: 'all', digest: 'weekly' } }),
  },
  'GET /api/v1/tokens': { from: 'viewer' },
  'POST /api/v1/tokens': { from: 'viewer', request: () => ({ body: { name: 'Script' } }) },
  'DELETE /api/v1/tokens/{id}': { from: 'owner', request: ({ token: { id } }) => ({ params: { id } }) },

  'GET /api/v1/session': { from: 'viewer' },
  'PUT /api/v1/session/password': {
    from: 'viewer',
    request: () => ({ body: { currentPassword: PASSWORD, newPassword: `another ${PASSWORD}` } }),
  },
  'DELETE /api/v1/session': { from: 'viewer' },
};
