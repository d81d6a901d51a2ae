import type { benchClient } from './client';
import { openRecount } from './recount';
import { strategyName, type DeskSize } from './seed';
import { medianMs, medianRate } from './timing';

export interface Bench {
  size: DeskSize;
  databaseUrl: string;
  send: ReturnType<typeof benchClient>;
  runs: number;
}

export interface Measurement {
  name: string;
  unit: 'ms' | 'a second';
  value: number;
  baselineName: string;
  baseline: number;
}

type Scenario = (bench: Bench) => Promise<Measurement>;

const CONNECTIONS = 16;

const emptyRoute = ({ send }: Bench) => send(404, 'GET', '/api/nothing');

function logTrade({ send, size }: Bench, run: number) {
  const trade = { strategy: strategyName(run % size.strategies), pnl: run % 2 ? '12.50' : '-11.25' };
  return send(201, 'POST', '/api/v1/trades', trade);
}

function leaderboardAfterWrite(limit: number): Scenario {
  return async (bench) => {
    const read = () => bench.send(200, 'GET', `/api/v1/leaderboard?limit=${limit}`);
    const value = await medianMs(bench.runs, read, (run) => logTrade(bench, run));
    const recount = openRecount(bench.databaseUrl);
    const baseline = await medianMs(5, recount.run).finally(recount.close);
    const name = `Leaderboard right after a write, up to ${limit.toLocaleString('en-GB')} rows`;
    return { name, unit: 'ms', value, baselineName: 'SQL recount', baseline };
  };
}

const logOneAtATime: Scenario = async (bench) => ({
  name: 'Log a trade, one at a time',
  unit: 'ms',
  value: await medianMs(bench.runs, (run) => logTrade(bench, run)),
  baselineName: 'Empty route',
  baseline: await medianMs(bench.runs, () => emptyRoute(bench)),
});

const logInParallel: Scenario = async (bench) => ({
  name: `Log a trade, ${CONNECTIONS} connections`,
  unit: 'a second',
  value: await medianRate(CONNECTIONS, 4 * bench.runs, (run) => logTrade(bench, run)),
  baselineName: 'Empty route',
  baseline: await medianRate(CONNECTIONS, 4 * bench.runs, () => emptyRoute(bench)),
});

export const SCENARIOS: Scenario[] = [
  leaderboardAfterWrite(100),
  leaderboardAfterWrite(1000),
  logOneAtATime,
  logInParallel,
];
