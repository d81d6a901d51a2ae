import { describe, expect, it } from 'vitest';
import { database } from '../../lib/db/database';
import { openDatabase } from '../../lib/db/connection/open';
import { person, welcome, type Caller } from '../support/api';
import { useFreshDesk } from '../support/database';
import { addStrategy, logTrade } from '../support/desk';

useFreshDesk();

async function listen(by: Caller) {
  const reader = (await by.request('GET /api/v1/live')).body!.pipeThrough(new TextDecoderStream()).getReader();
  return { next: async () => (await reader.read()).value ?? 'ended', stop: () => reader.cancel() };
}

const currentEvent = async (by: Caller) => `data: ${(await by.call('GET /api/v1/desk')).version}\n\n`;

describe('the live stream', () => {
  it('gives every listener the version at once, and again after a trade', async () => {
    const [head, viewer] = [await person('head'), await person('viewer')];
    await addStrategy(head, 'Carry');
    const streams = [await listen(head), await listen(viewer)];
    const first = await currentEvent(head);
    for (const stream of streams) expect(await stream.next()).toBe(first);

    await logTrade(head, { strategy: 'Carry', pnl: '5' });
    expect(await currentEvent(head)).not.toBe(first);
    for (const stream of streams) expect(await stream.next()).toBe(await currentEvent(head));
    for (const stream of streams) await stream.stop();
  });

  it("reports another process's write", async () => {
    const viewer = await person('viewer');
    const stream = await listen(viewer);
    await stream.next();
    const other = await openDatabase(database().url);
    const version = await other.write(async ({ desk }) => desk.version).finally(other.close);
    expect(await stream.next()).toBe(`data: ${version}\n\n`);
    await stream.stop();
  });

  it('ends when its token is revoked', async () => {
    const viewer = await person('viewer');
    const stream = await listen(viewer);
    await stream.next();
    await viewer.call('DELETE /api/v1/tokens/{id}', { params: { id: viewer.tokenId } });
    expect(await stream.next()).toBe('ended');
  });

  it('ends when its browser signs out', async () => {
    const browser = await welcome(await person('viewer'));
    const stream = await listen(browser);
    await stream.next();
    await browser.call('DELETE /api/v1/session');
    expect(await stream.next()).toBe('ended');
  });
});
