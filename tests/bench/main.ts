import { randomUUID } from 'node:crypto';
import { parseArgs } from 'node:util';
import { startCluster } from '../support/cluster';
import { dropDatabases, scratchFile } from '../support/scratch-databases';
import { printCommands } from './commands';
import { openDesk, type Desk } from './desk';
import { finding } from './finding';
import { importing } from './importing';
import { logging } from './logging';
import { largeStrategy, leaderboardAfterWrite, leaderboardForRange } from './reading';
import { HEADINGS, printMachine, printMeasurement, printTitle, type Measurement } from './report';
import { slicing } from './slicing';
import { stalls } from './stalls';
import { printSurvey } from './survey';
import { liveUpdates } from './watching';
import { sizingAfterWrite, summaryAfterWrite } from './whole-desk';

const PARTS = ['reading', 'writing', 'finding', 'commands', 'survey', 'importing', 'stalls'];
const { values: options } = parseArgs({
  options: {
    small: { type: 'boolean' },
    postgresql: { type: 'boolean' },
    only: { type: 'string', default: PARTS.join() },
  },
});
const wanted = (part: string) => options.only.split(',').includes(part);
const [strategies, trades] = options.small ? [200, 30_000] : [1000, 1_000_000];

const cluster = options.postgresql ? await startCluster({ durable: true }) : undefined;
const newDatabaseUrl = () => (cluster ? `${cluster.url}/${randomUUID()}` : `file:${scratchFile()}.db`);
const plan = { newDatabaseUrl, runs: options.small ? 40 : 200 };
const desks: Desk[] = [];

async function open(size: Desk['size']): Promise<Desk> {
  const desk = await openDesk(plan, size);
  desks.push(desk);
  return desk;
}

const titleOf = ({ size }: Desk) =>
  `${size.strategies.toLocaleString('en-GB')} strategies, ${size.trades.toLocaleString('en-GB')} trades`;

async function print(measurements: AsyncIterable<Measurement>, withTargets = true) {
  for await (const measurement of measurements)
    printMeasurement(withTargets ? measurement : { ...measurement, atMost: undefined });
}

async function* measure(desk: Desk, tenth?: Desk) {
  if (wanted('reading')) {
    yield* leaderboardAfterWrite(desk, tenth);
    yield* leaderboardForRange(desk);
    yield* largeStrategy(desk);
    yield* summaryAfterWrite(desk, tenth);
    yield await sizingAfterWrite(desk);
  }
  if (!wanted('writing')) return;
  yield* logging(desk, [desk.client]);
  yield* liveUpdates(desk, desk.client);
  if (!cluster) return;
  const second = await desk.addInstance();
  yield* logging(desk, [desk.client, second]);
  yield* liveUpdates(desk, second);
}

try {
  const smaller = await open({ strategies: strategies / 10, trades: trades / 10 });
  const tenth = wanted('reading') ? await open({ strategies, trades: trades / 10 }) : undefined;
  const larger = await open({ strategies, trades });
  const engine = cluster ? 'PostgreSQL' : 'SQLite';

  // The targets are set for the larger desk.
  for (const desk of wanted('reading') || wanted('writing') ? [smaller, larger] : []) {
    await desk.check();
    printTitle(`${engine}, ${titleOf(desk)}`, HEADINGS);
    await print(measure(desk, desk === larger ? tenth : undefined), desk === larger);
    await desk.check();
  }
  if (wanted('finding')) {
    printTitle(`${engine}, finding and slicing trades among ${larger.size.trades.toLocaleString('en-GB')}`, HEADINGS);
    await print(slicing(larger));
    await print(finding(larger));
  }
  if (wanted('commands')) await printCommands([smaller, larger], [smaller, larger].map(titleOf));
  if (wanted('survey')) await printSurvey([smaller, larger], [smaller, larger].map(titleOf));
  if (wanted('importing')) {
    printTitle(`${engine}, importing`, HEADINGS);
    await print(importing(plan, larger.size));
  }
  if (wanted('stalls')) {
    printTitle(`${engine}, stalls${options.small ? ', at a fraction of the sizes named' : ''}`, HEADINGS);
    await print(stalls(larger, smaller, options.small ? 0.1 : 1));
  }
  printMachine();
} finally {
  await Promise.all(desks.map((desk) => desk.close()));
  await dropDatabases();
}
