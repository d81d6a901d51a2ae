import { expect, it } from 'vitest';
import { logWin, openDesk, send, STRATEGY } from './desk';

it('compresses long answers, once, for a caller on another machine', async () => {
  const { server, head } = await openDesk();
  const elsewhere = { ...head, 'x-forwarded-for': '192.0.2.1' };
  for (const wins of [1, 2]) {
    await logWin(server, head);
    // The server answers the first itself, and Next the second.
    for (const route of ['GET /api/v1/leaderboard', 'GET /api/v1/strategies/1/stages']) {
      const [near, far] = [await send(server, route, head), await send(server, route, elsewhere)];
      expect([near, far].map(({ headers }) => headers.get('content-encoding'))).toEqual([null, 'gzip']);
      expect(far.text).toBe(near.text);
      const declining = await send(server, route, { ...elsewhere, 'accept-encoding': 'gzip;q=0' });
      expect(declining.headers.get('content-encoding')).toBeNull();
      expect(far.text).toContain(`"wins":${wins},`);
    }
  }
});

it('guards the routes that skip Next as it does the rest', async () => {
  const { server, head, api } = await openDesk();
  const refused = await send(server, 'GET /api/v1/leaderboard');
  expect(refused.status).toBe(401);
  expect(Object.fromEntries(refused.headers)).toMatchObject({
    'www-authenticate': 'Bearer',
    'cache-control': 'no-store',
    'x-content-type-options': 'nosniff',
  });
  expect((await logWin(server, { ...head, origin: 'https://other.example.com' })).status).toBe(403);

  // In pieces, so that no Content-Length gives its size away.
  const body = new Blob([JSON.stringify({ strategy: STRATEGY, pnl: '1', note: 'x'.repeat(100_000) })]).stream();
  const oversized = await fetch(`${server.url}/api/v1/trades`, { method: 'POST', headers: head, body, duplex: 'half' });
  expect(oversized.status).toBe(413);

  expect((await logWin(server, head)).status).toBe(201);
  expect((await api('GET', '/leaderboard')).strategies).toMatchObject([{ trades: 1 }]);
});
