import { setTimeout as sleep } from 'node:timers/promises';
import type { Desk } from './desk';
import { startProbes, type Probes, type Waits } from './probes';
import { wholeLeaderboard } from './reading';
import type { Measurement } from './report';
import { importStalls } from './stall-imports';
import { ON_A_GROWING_DESK, ON_THE_SEEDED_DESK, type Operation } from './stall-operations';
import { bystanders, tenfold, type Observed } from './stall-targets';
import { percentile, timed } from './timing';

/** A desk with probes at the ready. */
export interface Watched {
  desk: Desk;
  /** Gives the work's median time, repeating it until `forMs` have passed. */
  observe(work: () => Promise<unknown>, forMs?: number): Promise<Observed>;
}

const IDLE_MS = 4000;
const REPEAT_MS = 1500;

function watch(desk: Desk, probes: Probes): Watched {
  async function observe(work: () => Promise<unknown>, forMs = 0): Promise<Observed> {
    const { result: ms, waits } = await probes.during(async () => {
      const [times, end]: [number[], number] = [[], performance.now() + forMs];
      do times.push(await timed(work));
      while (performance.now() < end);
      return percentile(times, 0.5);
    });
    return { ms, waits };
  }
  return { desk, observe };
}

async function* operationStalls(
  operations: Operation[],
  larger: Watched,
  smaller: Watched,
  idle: Waits,
  share: number,
): AsyncGenerator<Measurement> {
  for (const { name, writes, repeats, prepare } of operations) {
    const forMs = repeats ? REPEAT_MS : 0;
    const tenth = await smaller.observe(await prepare(smaller.desk, share / 10), forMs / 3);
    const whole = await larger.observe(await prepare(larger.desk, share), forMs);
    yield* bystanders(name, whole.waits, idle, writes);
    yield tenfold(whole, tenth);
  }
}

/**
 * Whether anybody waits for anybody else. Each operation runs on both desks, the smaller with a tenth of the input.
 * `share` is how much of the stated limits to use on the larger. Both desks are left changed, so this runs last.
 */
export async function* stalls(largerDesk: Desk, smallerDesk: Desk, share: number): AsyncGenerator<Measurement> {
  yield await wholeLeaderboard(largerDesk);
  const probes: Probes[] = [];
  try {
    for (const desk of [largerDesk, smallerDesk]) probes.push(await startProbes(desk));
    const [larger, smaller] = [watch(largerDesk, probes[0]), watch(smallerDesk, probes[1])];
    const { waits: idle } = await larger.observe(() => sleep(IDLE_MS));
    yield* operationStalls(ON_THE_SEEDED_DESK, larger, smaller, idle, share);
    yield* importStalls(larger, smaller, idle);
    yield* operationStalls(ON_A_GROWING_DESK, larger, smaller, idle, share);
  } finally {
    for (const each of probes) each.close();
  }
}
