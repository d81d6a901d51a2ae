const WARM_UP_SHARE = 0.2;

type Work = (run: number) => unknown;

/** The median in milliseconds, after a warm-up. `prepare` runs before each go and is not timed. */
export async function medianMs(runs: number, work: Work, prepare?: Work) {
  const warmUp = Math.ceil(runs * WARM_UP_SHARE);
  const times = [];
  for (let run = 0; run < warmUp + runs; run++) {
    await prepare?.(run);
    const start = performance.now();
    await work(run);
    if (run >= warmUp) times.push(performance.now() - start);
  }
  return times.sort((x, y) => x - y)[Math.floor(runs / 2)];
}

/** Requests a second over several connections: the median of five rounds. */
export async function medianRate(connections: number, requests: number, work: Work) {
  const roundMs = await medianMs(5, () => {
    let sent = 0;
    const connection = async () => {
      while (sent < requests) await work(sent++);
    };
    return Promise.all(Array.from({ length: connections }, connection));
  });
  return (1000 * requests) / roundMs;
}
