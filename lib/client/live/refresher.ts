import type { QueryClient } from '@tanstack/react-query';

const PAUSE_MS = 500;

/** Refreshes what is on screen, one round at a time. Calls made during a round share one more round after it. */
export function createRefresher(queryClient: QueryClient): () => void {
  let wanted = false;
  let running = false;

  async function run(): Promise<void> {
    running = true;
    while (wanted) {
      // A fetch already under way may have been answered before the change, so it finishes and is then repeated.
      await queryClient.refetchQueries({ fetchStatus: 'fetching' }, { cancelRefetch: false });
      wanted = false;
      await queryClient.invalidateQueries();
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    }
    running = false;
  }

  return () => {
    wanted = true;
    if (!running) void run();
  };
}
