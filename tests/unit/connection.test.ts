import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { api } from '../../lib/client/api/api';
import { followVersion } from '../../lib/client/live/follow-version';

let streams: FakeStream[];

class FakeStream extends EventTarget {
  close = vi.fn();
  constructor() {
    super();
    streams.push(this);
  }
}

beforeEach(() => {
  streams = [];
  vi.useFakeTimers();
  vi.stubGlobal('EventSource', FakeStream).stubGlobal('window', new EventTarget());
});

afterEach(() => {
  vi.useRealTimers().unstubAllGlobals().restoreAllMocks();
});

test('a live stream is kept while its heart beats, and replaced once it falls silent', () => {
  const onLost = vi.fn();
  const stop = followVersion({ onVersion: vi.fn(), onLost });
  for (let beat = 0; beat < 5; beat++) {
    vi.advanceTimersByTime(21_000);
    streams[0].dispatchEvent(new Event('heartbeat'));
  }
  expect(onLost).not.toHaveBeenCalled();

  vi.advanceTimersByTime(35_000);
  expect(onLost).toHaveBeenCalledOnce();
  expect(streams[0].close).toHaveBeenCalled();
  expect(streams).toHaveLength(2);

  stop();
  expect(vi.getTimerCount()).toBe(0);
});

test('a hung read fails, and a hung write only after the longest wait for the lock', async () => {
  // Node's own does not follow the fake clock.
  vi.spyOn(AbortSignal, 'timeout').mockImplementation((ms) => {
    const controller = new AbortController();
    setTimeout(() => controller.abort(), ms);
    return controller.signal;
  });
  vi.stubGlobal(
    'fetch',
    (_: string, { signal }: { signal: AbortSignal }) => new Promise((_, reject) => (signal.onabort = reject)),
  );
  const [read, write] = [vi.fn(), vi.fn()];
  api('GET /api/v1/strategies', { query: {} }, { signal: new AbortController().signal }).catch(read);
  api('POST /api/v1/trades', { body: { strategy: 'Gap fade', pnl: '1' } }).catch(write);

  await vi.advanceTimersByTimeAsync(305_000);
  expect(read.mock.lastCall?.[0]).toMatchObject({ code: 'unavailable', message: expect.stringContaining('in time') });
  expect(write).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(write.mock.lastCall?.[0]).toMatchObject({ code: 'unavailable' });
});
