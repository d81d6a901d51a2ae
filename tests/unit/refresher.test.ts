import { QueryClient, QueryObserver } from '@tanstack/react-query';
import { afterEach, expect, test, vi } from 'vitest';
import { createRefresher } from '@/lib/client/live/refresher';

afterEach(() => vi.useRealTimers());

test('a burst of writes causes a few refetches, and the last of them sees the last write', async () => {
  vi.useFakeTimers();
  const client = new QueryClient();
  let version = 0;
  const queryFn = vi.fn(() => {
    const seen = version;
    return new Promise<number>((resolve) => setTimeout(resolve, 30, seen));
  });
  const screen = new QueryObserver(client, { queryKey: ['leaderboard'], queryFn });
  const unsubscribe = screen.subscribe(() => {});
  const refresh = createRefresher(client);

  while (version < 200) {
    version++;
    refresh();
    await vi.advanceTimersByTimeAsync(10);
  }
  await vi.advanceTimersByTimeAsync(2000);

  expect(screen.getCurrentResult().data).toBe(200);
  // The first load, two a second through a burst of two seconds, and one to finish.
  expect(queryFn.mock.calls.length).toBeLessThanOrEqual(6);
  unsubscribe();
});
