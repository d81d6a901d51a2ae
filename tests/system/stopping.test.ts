import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { describe, expect, it } from 'vitest';
import { storedIds } from '../support/sql';
import { keepWriting, listen, openDesk, STRATEGY } from './desk';

describe('SIGTERM', () => {
  it('finishes a request in flight, and waits for neither live streams nor unused connections', async () => {
    const { url, server, head } = await openDesk();
    const stream = await listen(server, head);
    // Browsers open connections ahead of need.
    await once(connect(Number(new URL(server.url).port), '127.0.0.1').resume(), 'connect');
    const slow = request(`${server.url}/api/v1/trades`, {
      method: 'POST',
      headers: { ...head, expect: '100-continue' },
    });
    await once(slow, 'continue');

    let exitCode: number | undefined;
    void server.stop().then((code) => (exitCode = code));
    await expect.poll(() => stream.open).toBe(false);
    slow.end(JSON.stringify({ strategy: STRATEGY, pnl: '1', externalId: 'in flight' }));
    const [response] = await once(slow, 'response');
    expect(response.resume().statusCode).toBe(201);
    // Half the time after which the server gives up on its connections.
    await expect.poll(() => exitCode, { timeout: 15_000 }).toBe(0);
    expect(await storedIds(url)).toEqual(['in flight']);
  });

  it('acknowledges every trade that it stores under concurrent writes', async () => {
    const { url, server, head } = await openDesk();
    const writing = keepWriting(server, head, 'trade');
    await writing.reach(50);
    expect(await server.stop()).toBe(0);
    await writing.stop();
    expect(writing.refusals).toEqual([]);
    expect(await storedIds(url)).toEqual(writing.acknowledged.sort());
  });
});
