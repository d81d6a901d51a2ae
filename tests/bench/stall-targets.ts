import type { Waits } from './probes';
import type { Measurement } from './report';
import { percentile } from './timing';

/** One operation, and what the probes met with while it ran. */
export interface Observed {
  ms: number;
  waits: Waits;
}

export const longest = (times: number[]): number => percentile(times, 1);
const p95 = (times: number[]): number => percentile(times, 0.95);

/** Trades may wait for an operation that writes. Nobody else may, and nobody at all for one that only reads. */
export function* bystanders(name: string, waits: Waits, idle: Waits, writes = false): Generator<Measurement> {
  yield {
    name: `${name}: slowest health check`,
    unit: 'ms',
    value: longest(waits.health),
    against: 'Idle median',
    baseline: percentile(idle.health, 0.5),
    atMost: 50,
  };
  const fiveTimesIdle = (what: string, value: number, idleTimes: number[]): Measurement => ({
    name: `… ${what}`,
    unit: 'ms',
    value,
    against: 'Idle p95',
    baseline: p95(idleTimes),
    atMost: 5,
  });
  if (writes) yield fiveTimesIdle('longest sign-in', longest(waits.signingIn), idle.signingIn);
  else {
    yield fiveTimesIdle('logging a trade, p95', p95(waits.logging), idle.logging);
    yield fiveTimesIdle('signing in, p95', p95(waits.signingIn), idle.signingIn);
  }
}

export function tenfold(whole: Observed, tenth: Observed): Measurement {
  return {
    name: '… its own time',
    unit: 'ms',
    value: whole.ms,
    against: 'A tenth of the input',
    baseline: tenth.ms,
    atMost: 15,
  };
}
