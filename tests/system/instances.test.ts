import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { apiClient } from '../support/processes';
import { ENGINE, freshDatabaseUrl } from '../support/scratch-databases';
import { runSql, storedIds } from '../support/sql';
import {
  bearer,
  expectVerified,
  followLink,
  keepWriting,
  listen,
  logWin,
  openDesk,
  send,
  serve,
  STRATEGY,
} from './desk';

async function twoInstances() {
  const desk = await openDesk();
  return { ...desk, other: await serve(desk.url) };
}

describe('two instances on one database', () => {
  it('migrate once when they start together', async () => {
    const url = await freshDatabaseUrl();
    const servers = await Promise.all([serve(url), serve(url), serve(url)]);
    for (const server of servers) expect((await send(server, 'GET /api/health')).status).toBe(200);
    const shipped = readdirSync(`prisma/migrations/${ENGINE}`).filter((name) => /^\d/.test(name));
    expect(await runSql(url, 'SELECT "name" FROM "_Migration" ORDER BY 1')).toEqual(shipped.map((name) => ({ name })));
    expect(await runSql(url, 'SELECT "id" FROM "Desk"')).toEqual([{ id: 1 }]);
  });

  it('store one trade from twenty parallel repeats, by Idempotency-Key or by externalId', async () => {
    const { url, head, server, other } = await twoInstances();
    const repeat = (...request: [Record<string, string>, string?]) =>
      Promise.all(Array.from({ length: 20 }, (_, index) => logWin(index % 2 ? server : other, ...request)));

    const keyed = await repeat({ ...head, 'idempotency-key': 'one-request' });
    expect(keyed.map(({ status }) => status)).toEqual(Array(20).fill(201));
    expect(new Set(keyed.map(({ text }) => text)).size).toBe(1);
    expect(await storedIds(url)).toEqual([null]);

    const receipts = (await repeat(head, 'ticket')).map(({ text }) => JSON.parse(text));
    expect(receipts.map(({ duplicate }) => duplicate).sort()).toEqual([false, ...Array(19).fill(true)]);
    expect(await storedIds(url)).toEqual([null, 'ticket']);
  });

  it('do a job on a thread once, however many repeats of it both are sent', async () => {
    const { url, head, server, other, api } = await twoInstances();
    async function repeat(path: string, body: string) {
      const headers = { ...head, 'idempotency-key': path };
      const answers = await Promise.all(
        [server, other, server, other].map(async (each) => {
          const response = await fetch(`${each.url}/api/v1${path}`, { method: 'POST', headers, body });
          return { status: response.status, body: await response.json() };
        }),
      );
      expect(answers).toEqual(Array(4).fill({ status: 200, body: answers[0].body }));
      return answers[0].body;
    }

    const { id, added } = await repeat(`/imports?strategy=${STRATEGY}`, 'closed_at,pnl\n2025-03-03,5\n2025-03-04,7\n');
    expect(added).toBe(2);
    expect(await storedIds(url)).toHaveLength(2);
    await repeat(`/imports/${id}/undo`, '{}');
    expect((await api('GET', '/leaderboard')).strategies).toMatchObject([{ wins: 0 }]);
  });

  it('give a new token again, whichever of them is asked', async () => {
    const { server, other, link } = await twoInstances();
    const headers = { ...(await followLink(server, link)), 'idempotency-key': 'feed' };
    const first = await send(server, 'POST /api/v1/tokens', headers, { name: 'Feed' });
    expect(await send(other, 'POST /api/v1/tokens', headers, { name: 'Feed' })).toMatchObject({
      status: 201,
      text: first.text,
    });
  });

  it("lose nothing when both write, and show each other's trades live", async () => {
    const { url, token, head, server, other, api } = await twoInstances();
    const otherApi = apiClient(other.url, token);
    await otherApi('GET', '/leaderboard');
    const stream = await listen(other, head);
    const before = stream.version;
    await logWin(server, head, 'first');
    await expect.poll(() => stream.version).toBeGreaterThan(before);
    expect((await otherApi('GET', '/leaderboard')).strategies).toMatchObject([{ wins: 1 }]);

    const writers = [keepWriting(server, head, 'here'), keepWriting(other, head, 'there')];
    await Promise.all(writers.map((writing) => writing.reach(100)));
    await Promise.all(writers.map((writing) => writing.stop()));
    expect(writers.flatMap(({ refusals }) => refusals)).toEqual([]);
    const logged = ['first', ...writers.flatMap(({ acknowledged }) => acknowledged)].sort();
    expect(await storedIds(url)).toEqual(logged);
    for (const call of [api, otherApi]) {
      expect((await call('GET', '/leaderboard')).strategies).toMatchObject([{ wins: logged.length }]);
    }
    await expectVerified(url);
  });

  it('allow an address ten failed sign-ins between them, even when they come at once', async () => {
    const { server, other } = await twoInstances();
    const guess = { email: 'head@example.com', password: 'wrong' };
    const answers = await Promise.all(
      Array.from({ length: 24 }, (_, index) => send(index % 2 ? server : other, 'POST /api/v1/session', {}, guess)),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([...Array(10).fill(401), ...Array(14).fill(429)]);
  });

  it('both stop a revoked token and a disabled person at once, open streams included', async () => {
    const { head, server, other, link: headsLink } = await twoInstances();
    const api = apiClient(server.url, await followLink(server, headsLink));
    const created = await api('POST', '/tokens', { name: 'Feed' });
    const { user, link } = await api('POST', '/users', { email: 'trader@example.com', role: 'trader' });
    const browser = await followLink(server, link.path);
    const untouched = await listen(other, head);
    const cases = [
      { credentials: bearer(created.token), end: () => api('DELETE', `/tokens/${created.id}`) },
      { credentials: browser, end: () => api('PATCH', `/users/${user.id}`, { disabled: true }) },
    ];
    for (const { credentials, end } of cases) {
      const streams = [await listen(server, credentials), await listen(other, credentials)];
      await end();
      for (const each of [other, server]) expect((await send(each, 'GET /api/v1/desk', credentials)).status).toBe(401);
      // Less than the heartbeat, which would end them anyway.
      await expect.poll(() => streams.map(({ open }) => open), { timeout: 10_000 }).toEqual([false, false]);
    }
    expect(untouched.open).toBe(true);
  });
});
