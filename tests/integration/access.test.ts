import { afterEach, describe, expect, it, vi } from 'vitest';
import { importOptionsSchema } from '../../lib/contracts/imports';
import { operations, type Operation, type Route } from '../../lib/contracts/operations';
import { database } from '../../lib/db/database';
import { MACHINE_OWNER, SHOWN_PERSON_HEADER } from '../../lib/domain/permissions';
import { authenticate } from '../../lib/services/access/identify';
import { changePerson } from '../../lib/services/access/people';
import { revokeToken } from '../../lib/services/access/tokens';
import { receiveImport } from '../../lib/services/import/import-upload';
import { anonymous, browserOf, person, welcome, type Person } from '../support/api';
import { useFreshDesk } from '../support/database';
import { addStrategy, logTrade } from '../support/desk';
import { ACCESS, CALLERS, furnishedDesk } from './access-table';

useFreshDesk();

describe('every route', () => {
  it('has a row in the access table', () => {
    expect(Object.keys(ACCESS).sort()).toEqual(Object.keys(operations).sort());
  });

  it.each(CALLERS)('allows or refuses %s, and answers in the shape of its contract', async (name) => {
    const { people, subjects } = await furnishedDesk();
    const { owner, head } = people;
    const version = async () => (await head.call('GET /api/v1/desk')).version;
    let browser = name === 'anonymous' ? anonymous : await welcome(people[name]);

    for (const [route, { from, request }] of Object.entries(ACCESS) as [Route, (typeof ACCESS)[Route]][]) {
      const operation: Operation = operations[route];
      const trade = await logTrade(owner, { strategy: 'Carry', pnl: '1' });
      const before = await version();
      const response = await browser.request(route, request?.({ ...subjects, trade }));

      if (CALLERS.indexOf(name) < CALLERS.indexOf(from)) {
        expect.soft(response.status, route).toBe(name === 'anonymous' ? 401 : 403);
        expect.soft(await version(), `${route} wrote`).toBe(before);
        continue;
      }
      expect.soft(response.status, route).toBe(operation.status ?? 200);
      expect.soft(response.headers.get('content-type'), route).toContain(operation.produces ?? 'application/json');
      if (operation.produces) await response.body?.cancel();
      else {
        // Parsing drops unknown keys, so equality also shows that nothing undocumented is sent.
        const answer = await response.json();
        expect.soft(operation.response.safeParse(answer), route).toEqual({ success: true, data: answer });
      }
      if (route === 'PUT /api/v1/session/password') browser = browserOf(response);
    }
  });
});

describe('access that ends after a request has begun', () => {
  afterEach(() => vi.restoreAllMocks());

  /** Runs `meanwhile` just before the next write takes the lock. */
  function beforeNextWrite(meanwhile: () => Promise<unknown>) {
    const { write } = database();
    vi.spyOn(database(), 'write').mockImplementationOnce(async (...args) => meanwhile().then(() => write(...args)));
  }

  const FILE = 'strategy,closed_at,pnl\nCarry,2025-03-04,7\n';
  const writes = (Object.keys(ACCESS) as Route[]).filter(
    (route) => !route.startsWith('GET') && ACCESS[route].from !== 'anonymous' && route !== 'DELETE /api/v1/session',
  );

  it.each(writes)('stops %s', async (route) => {
    const { people, subjects } = await furnishedDesk();
    const { owner, head } = people;
    const [trade, browser] = [await logTrade(owner, { strategy: 'Carry', pnl: '1' }), await welcome(head)];
    // Another head, since the last one cannot be disabled.
    await welcome(await person('head', 'deputy'));
    const { version } = await owner.call('GET /api/v1/desk');
    beforeNextWrite(() => changePerson(MACHINE_OWNER, head.id, { disabled: true }));
    expect((await browser.send(route, ACCESS[route].request?.({ ...subjects, trade }))).status).toBe(401);
    expect((await owner.call('GET /api/v1/desk')).version).toBe(version + 1);
  });

  it.each([
    ['its token is revoked', ({ tokenId }: Person) => revokeToken(MACHINE_OWNER, tokenId), 401, 0],
    ['its sender is made a viewer', ({ id }: Person) => changePerson(MACHINE_OWNER, id, { role: 'viewer' }), 403, 0],
    ['its sender is made a head', ({ id }: Person) => changePerson(MACHINE_OWNER, id, { role: 'head' }), 200, 1],
  ])('decides an import when %s', async (_, change, status, stored) => {
    const trader = await person('trader');
    beforeNextWrite(() => change(trader));
    expect((await trader.send('POST /api/v1/imports', { raw: FILE })).status).toBe(status);
    expect(await database().read.entry.count()).toBe(stored);
  });

  it('stops a preview whose file was still arriving', async () => {
    const trader = await person('trader');
    const actor = await authenticate(new Headers({ authorization: `Bearer ${trader.token}` }));
    async function* upload() {
      await revokeToken(MACHINE_OWNER, trader.tokenId);
      yield Buffer.from(FILE);
    }
    const start = await receiveImport(actor, upload(), importOptionsSchema.parse({ dryRun: true }));
    await expect(start({})).rejects.toMatchObject({ code: 'unauthenticated' });
  });

  it("refuses only that person's trade, of those logged together", async () => {
    const [head, trader] = [await person('head'), await person('trader')];
    await addStrategy(trader, 'Carry');
    beforeNextWrite(() => revokeToken(MACHINE_OWNER, trader.tokenId));
    const body = { strategy: 'Carry', pnl: '1' };
    const answers = await Promise.all([trader, head].map((by) => by.send('POST /api/v1/trades', { body })));
    expect(answers.map(({ status }) => status)).toEqual([401, 201]);
    expect(await database().read.entry.count()).toBe(1);
  });
});

describe('a trader', () => {
  it('cannot set what their own strategy is judged by', async () => {
    const trader = await person('trader');
    const { id } = await addStrategy(trader, 'Carry');
    for (const body of [{ breakEven: 0.3 }, { worstDay: '500' }, { scratchBand: '5' }, { ownerId: null }]) {
      const created = await trader.send('POST /api/v1/strategies', { body: { name: 'Pairs', ...body } });
      const changed = await trader.send('PATCH /api/v1/strategies/{id}', { params: { id }, body });
      expect([created.status, changed.status], JSON.stringify(body)).toEqual([403, 403]);
    }
    const retired = await trader.send('PATCH /api/v1/strategies/{id}', { params: { id }, body: { status: 'retired' } });
    expect(retired.status).toBe(403);
  });

  it("cannot move a loss into someone else's strategy, or take a win from it", async () => {
    const [trader, other] = [await person('trader'), await person('trader', 'other')];
    await addStrategy(trader, 'Mine');
    await addStrategy(other, 'Theirs');
    const loss = await logTrade(trader, { strategy: 'Mine', pnl: '-5' });
    const win = await logTrade(other, { strategy: 'Theirs', pnl: '5' });
    for (const [{ id, revision }, strategy] of [
      [loss, 'Theirs'],
      [win, 'Mine'],
    ] as const) {
      const body = { revision, strategy, reason: 'Tidying' };
      expect((await trader.send('POST /api/v1/trades/{id}/move', { params: { id }, body })).status).toBe(403);
    }
  });
});

it("a tab that shows one person is refused on every route while the cookie is another's", async () => {
  const [head, trader] = [await person('head'), await person('trader')];
  const browser = await welcome(head);
  const showing = ({ id }: Person) => ({ headers: { [SHOWN_PERSON_HEADER]: id } });
  for (const route of (Object.keys(ACCESS) as Route[]).filter((name) => ACCESS[name].from !== 'anonymous'))
    expect((await browser.send(route, showing(trader))).status, route).toBe(401);
  expect((await browser.send('GET /api/v1/session', showing(head))).status).toBe(200);
});

describe('a write from another site', () => {
  it.each([
    [{ 'sec-fetch-site': 'cross-site' }, 403],
    [{ 'sec-fetch-site': 'same-site' }, 403],
    [{ origin: 'http://other.example.com' }, 403],
    [{ origin: 'http://desk.example.com:8080' }, 403],
    [{ origin: 'null' }, 403],
    [{ origin: 'http://desk.example.com' }, 201],
    [{ 'sec-fetch-site': 'same-origin' }, 201],
  ])('with %o gets %i', async (headers, status) => {
    const head = await person('head');
    expect((await head.send('POST /api/v1/strategies', { body: { name: 'Carry' }, headers })).status).toBe(status);
    expect((await head.call('GET /api/v1/leaderboard', { headers })).total).toBe(status === 201 ? 1 : 0);
  });

  it('is refused on every route that writes, signing in included', async () => {
    const browser = await welcome(await person('head'));
    for (const route of (Object.keys(operations) as Route[]).filter((name) => !name.startsWith('GET'))) {
      const { status, body } = await browser.send(route, { headers: { origin: 'http://other.example.com' } });
      expect([status, body.error.field], route).toEqual([403, 'Origin']);
    }
  });
});
