import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { blankDraft, type TradeBody } from '@/components/log-trade/draft';
import { Outbox } from '@/components/log-trade/outbox';
import { isRefused } from '@/components/log-trade/waiting-trade';
import { noteServerTime, serverNow } from '@/lib/client/api/server-clock';
import type { Receipt } from '@/lib/contracts/trades';
import { DeskError } from '@/lib/domain/errors';

const NOON = Date.parse('2025-03-03T12:00:00Z');

function fakeStorage() {
  const items: Record<string, string> = Object.create({
    getItem: (name: string) => items[name] ?? null,
    setItem: (name: string, text: string) => (items[name] = text),
    removeItem: (name: string) => Reflect.deleteProperty(items, name),
  });
  return items;
}

/** A tab whose requests the test answers. */
function tab(userId = 'one') {
  const requests: { body: TradeBody; key: string; answer: (error?: Error) => Promise<unknown> }[] = [];
  const outbox = new Outbox(
    userId,
    (body, key) =>
      new Promise((resolve, reject) => {
        function answer(error?: Error) {
          if (error) reject(error);
          else resolve({} as Receipt);
          return new Promise(setImmediate);
        }
        requests.push({ body, key, answer });
      }),
  );
  outbox.refresh();
  return { outbox, requests };
}

const trade = (pnl: string) => ({ draft: blankDraft(), description: pnl, body: { strategy: 'Gap fade', pnl } });
const lost = new DeskError('unavailable', 'No answer');
const answerAt = (time: number) => new Response(null, { headers: { date: new Date(time).toUTCString() } });

beforeEach(() => {
  vi.stubGlobal('localStorage', fakeStorage());
  vi.useFakeTimers({ toFake: ['Date'], now: NOON });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

describe('the outbox', () => {
  it('sends the same key and body the next day, from another tab', async () => {
    const first = tab();
    first.outbox.enter(trade('1'));
    await first.requests[0].answer(lost);
    vi.setSystemTime('2025-03-04T09:00:00Z');
    const second = tab();
    second.outbox.sendUnconfirmed();
    expect(second.requests).toMatchObject([
      { key: first.requests[0].key, body: { pnl: '1', closedAt: '2025-03-03T12:00:00.000Z' } },
    ]);
  });

  it('neither sends nor revives what another tab has discarded', async () => {
    const { outbox, requests } = tab();
    outbox.enter(trade('1'));
    outbox.enter(trade('2'));
    const other = tab().outbox;
    for (const { key } of other.getState().held) other.discard(key);
    await requests[0].answer(lost);
    expect(requests).toHaveLength(1);
    expect(outbox.getState()).toMatchObject({ sending: [], held: [] });
  });

  it('sends no more once stopped, and keeps the rest for their own person', async () => {
    const { outbox, requests } = tab();
    for (const pnl of ['1', '2', '3']) outbox.enter(trade(pnl));
    outbox.stop();
    await requests[0].answer();
    expect(requests).toHaveLength(1);
    expect(tab('two').outbox.getState().held).toEqual([]);
    expect(tab().outbox.getState().held).toMatchObject([{ description: '2' }, { description: '3' }]);
  });

  it('gives an edit the key and time of the refused trade', async () => {
    const { outbox, requests } = tab();
    outbox.enter(trade('1'));
    await requests[0].answer(new DeskError('not_found', 'Renamed'));
    outbox.sendUnconfirmed();
    vi.setSystemTime('2025-03-04T09:00:00Z');
    outbox.enter(trade('2'), outbox.getState().held[0]);
    expect(requests.slice(1)).toMatchObject([
      { key: requests[0].key, body: { pnl: '2', closedAt: '2025-03-03T12:00:00.000Z' } },
    ]);
  });

  it.each([new DeskError('unauthenticated', ''), new DeskError('rate_limited', ''), new TypeError('From a proxy')])(
    'does not take %o for a refusal of the trade',
    async (error) => {
      const { outbox, requests } = tab();
      outbox.enter(trade('1'));
      await requests[0].answer(error);
      expect(outbox.getState().held.map(isRefused)).toEqual([false]);
    },
  );

  it('reads past a damaged item', () => {
    tab().outbox.enter(trade('1'));
    localStorage.setItem('edgebook outbox one cut', '{"key":');
    localStorage.setItem('edgebook outbox one empty', 'null');
    expect(tab().outbox.getState().held).toMatchObject([{ description: '1' }]);
  });
});

describe("the server's clock", () => {
  it('leaves a right clock alone, however slow the answer', () => {
    noteServerTime(answerAt(NOON - 20_000), NOON - 60_000);
    expect(serverNow()).toBe(NOON);
  });

  it.each([3_600_000, -3_600_000, 0])('is followed to the second when it leads by %i ms', (lead) => {
    noteServerTime(answerAt(NOON + lead), NOON);
    expect(Math.abs(serverNow() - (NOON + lead))).toBeLessThanOrEqual(1000);
  });
});
