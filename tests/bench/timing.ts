const WARM_UP_SHARE = 0.2;

type Work = (run: number) => unknown;

export function percentile(times: number[], share: number) {
  return times.toSorted((x, y) => x - y)[Math.min(Math.floor(share * times.length), times.length - 1)];
}

export async function timed(work: () => unknown) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Each one's median in milliseconds, after a warm-up. They take turns, so that a noisy moment slows them alike. */
export async function mediansMs(runs: number, works: Work[], prepare?: (run: number, which: number) => unknown) {
  const warmUp = Math.ceil(runs * WARM_UP_SHARE);
  const times = works.map((): number[] => []);
  for (let run = 0; run < warmUp + runs; run++) {
    for (const [which, work] of works.entries()) {
      await prepare?.(run, which);
      const ms = await timed(() => work(run));
      if (run >= warmUp) times[which].push(ms);
    }
  }
  return times.map((each) => percentile(each, 0.5));
}

/** Sends a number of requests over several connections at once. */
export function inParallel(connections: number, requests: number, work: Work) {
  let sent = 0;
  const connection = async () => {
    while (sent < requests) await work(sent++);
  };
  return Promise.all(Array.from({ length: connections }, connection));
}
