import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { expect, it } from 'vitest';
import { storedIds } from '../support/sql';
import { openDesk, STRATEGY } from './desk';

/** What Java's HttpClient and `curl --http2` send over plain HTTP. */
const OFFER = { connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c', 'http2-settings': 'AAMAAABkAAQCAAAAAAIAAAAA' };

it('answers and logs requests that offer an upgrade, as ordinary ones', async () => {
  const { url, server, head } = await openDesk();
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  async function statusOf(method: string, path: string, body = '', headers = {}) {
    const sent = request(server.url + path, { method, agent, headers: { ...head, ...OFFER, ...headers } });
    if (body) sent.write(body);
    const [response] = await once(sent.end(), 'response');
    await once(response.resume(), 'end');
    return response.statusCode;
  }

  const trade = JSON.stringify({ strategy: STRATEGY, pnl: '1', externalId: 'logged' });
  // Longer than one read from the socket, and sent in chunks.
  const ids = Array.from({ length: 300 }, (_, index) => `imported ${index}`);
  const rows = ids.map((id, index) => `Carry,2025-03-03T14:30:00Z,${index + 1},${id},${'n'.repeat(400)}`);
  const file = ['strategy,closed_at,pnl,external_id,note', ...rows].join('\n');
  expect(await statusOf('GET', '/api/health')).toBe(200);
  expect(await statusOf('POST', '/api/v1/trades', trade, { 'content-length': trade.length })).toBe(201);
  expect(await statusOf('POST', '/api/v1/imports', file)).toBeLessThan(300);
  expect(await statusOf('GET', '/api/v1/strategies', '', { connection: 'Upgrade', upgrade: 'websocket' })).toBe(200);
  expect(await storedIds(url)).toEqual([...ids, 'logged'].sort());
  await expect.poll(() => server.output.stderr).toContain('"path":"/api/v1/trades","status":201');
});
