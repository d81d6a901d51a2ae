import { describe, expect, it } from 'vitest';
import { removableDatabase } from '../support/outage';
import { storedIds } from '../support/sql';
import {
  expectEachOnce,
  expectUnavailable,
  expectVerified,
  followLink,
  keepWriting,
  listen,
  logWin,
  openDesk,
  PASSWORD,
  send,
} from './desk';

const AWAY = /cannot be reached|has been moved/;

describe('when the database goes away', () => {
  it('answers 503 with Retry-After everywhere, then recovers with no restart', async () => {
    const { url, takeAway, bringBack } = await removableDatabase();
    const { server, head, link } = await openDesk({ url });
    const browser = await followLink(server, link);
    const stream = await listen(server, browser);
    const askEverything = (id: string) =>
      Promise.all([
        logWin(server, head, `${id} by token`),
        logWin(server, browser, `${id} by cookie`),
        send(server, 'GET /api/v1/leaderboard', head),
        send(server, 'GET /api/v1/leaderboard', browser),
        send(server, 'POST /api/v1/session', {}, { email: 'head@example.com', password: PASSWORD }),
        send(server, 'GET /api/health'),
        send(server, 'GET /', browser),
        send(server, 'GET /strategies/1', browser),
        send(server, 'GET /sign-in'),
      ]);

    takeAway('fast');
    for (const answer of await askEverything('refused')) expectUnavailable(answer, AWAY);
    expectUnavailable(await send(server, 'GET /api/v1/live', browser), AWAY);
    await expect.poll(() => stream.open).toBe(false);

    bringBack();
    const statuses = (await askEverything('stored')).map(({ status }) => status);
    expect(statuses).toEqual([201, 201, 200, 200, 200, 200, 200, 200, 200]);
    expect((await listen(server, browser)).version).toBeGreaterThan(stream.version);
    expect(await storedIds(url)).toEqual(['stored by cookie', 'stored by token']);
  });

  it('loses no acknowledged trade if it goes, repeatedly, under concurrent writes', async () => {
    const { url, takeAway, bringBack } = await removableDatabase();
    const { server, head } = await openDesk({ url });
    const writing = keepWriting(server, head, 'trade');
    for (const mode of ['immediate', 'fast', 'immediate'] as const) {
      await writing.reach(40);
      const refused = writing.refusals.length;
      takeAway(mode);
      await expect.poll(() => writing.refusals.length).toBeGreaterThan(refused + 8);
      bringBack();
    }
    await writing.reach(40);
    await writing.stop();
    for (const answer of writing.refusals) expectUnavailable(answer, AWAY);
    expectEachOnce(await storedIds(url), writing.acknowledged);
    await expectVerified(url);
  });
});
