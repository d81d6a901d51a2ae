import { strictEqual } from 'node:assert';
import { readFile } from 'node:fs/promises';
import type { ImportReport } from '../../lib/contracts/imports';
import { MAX_BATCH_TRADES } from '../../lib/contracts/trades';
import { MAX_PRICE_FILE_BYTES } from '../../lib/services/series/price-series';
import { scratchFile } from '../support/scratch-databases';
import { runCommand } from './command';
import type { Desk } from './desk';
import { batchOf } from './logging';
import { writeTradeFile } from './trade-file';

type Run = () => Promise<unknown>;

export interface Operation {
  name: string;
  /** It takes the write lock, so trades are expected to wait for it. */
  writes?: boolean;
  /** It is short and changes nothing, so it is repeated to give the probes time. */
  repeats?: boolean;
  /** Does any untimed set-up and returns what to time. `share` is how much of the input's stated limit to use. */
  prepare(desk: Desk, share: number): Run | Promise<Run>;
}

const DAY_MS = 86_400_000;
const dateOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

function csv(heading: string, rows: number, line: (row: number) => string): Buffer {
  return Buffer.from([heading, ...Array.from({ length: Math.round(rows) }, (_, row) => line(row))].join('\n'));
}

export function upload({ client }: Desk, file: Buffer, options: Record<string, string> = {}): Promise<ImportReport> {
  return client.json('POST', `/api/v1/imports?${new URLSearchParams(options)}`, file);
}

/** Checks the answer, since a preview that has skipped its rows is not worth timing. */
export async function preview(desk: Desk, file: Buffer, rows: number, options = {}): Promise<void> {
  strictEqual((await upload(desk, file, { ...options, dryRun: 'true' })).trades, Math.round(rows));
}

export async function tradeFileBytes(...args: Parameters<typeof writeTradeFile>): Promise<Buffer> {
  return readFile((await writeTradeFile(...args)).path);
}

function read(name: string, path: (run: number) => string): Operation {
  let run = 0;
  return { name, repeats: true, prepare: (desk) => () => desk.browserAt().download(`/api/v1${path(run++)}`) };
}

function frozenReview(name: string, suffix: string): Operation {
  return {
    name,
    repeats: true,
    prepare: async (desk) => {
      const { id } = await desk.client.json('POST', '/api/v1/reviews', {});
      return () => desk.browserAt().download(`/api/v1/reviews/${id}${suffix}`);
    },
  };
}

const newRange = (run: number): string => `limit=1000&from=${dateOf(Date.UTC(2021, 1, 1 + (run % 365)))}`;

const CALCULATOR = `/api/v1/workbench/calculator?${new URLSearchParams({
  wins: '10000000',
  losses: '10000000',
  hitRate: '0.5005',
  target: '0.999',
  prior: 'shape',
  points: Array.from({ length: 200 }, (_, index) => `${(index / 199).toFixed(4)}:${1 + (index % 7)}`).join(),
})}`;

function priceFileOf(bytes: number): Buffer {
  const line = (day: number): string => `${dateOf(day * DAY_MS)},${(150 + Math.sin(day)).toFixed(4)}`;
  return csv('Date,Close', Math.floor(bytes / (line(0).length + 1)) - 1, line);
}

const manyStrategies = (share: number): Buffer =>
  csv('strategy,closed_at,pnl', 5000 * share, (row) => `N${row},2024-03-04,1`);

/** Imports a strategy whose trades are all one position, and gives its id. */
async function addPosition(desk: Desk, strategy: string, parts: number, options = {}): Promise<number | null> {
  const part = (row: number): string =>
    `${new Date(Date.UTC(2024, 2, 4) + 1000 * row).toISOString()},${(row % 7) - 2.5},P`;
  const file = csv('closed_at,pnl,position_id', parts, part);
  return (await upload(desk, file, { strategy, ...options })).strategies[0].id;
}

/** These leave the desk about the size that it was. */
export const ON_THE_SEEDED_DESK: Operation[] = [
  read('1,000 rows of a new date range', (run) => `/leaderboard?${newRange(run)}`),
  read('A new date range by verdict', (run) => `/leaderboard?verdict=edge&${newRange(run)}`),
  read('A new date range by flag', (run) => `/leaderboard?flag=gone-quiet&${newRange(run)}`),
  read('The desk prior', () => '/leaderboard?prior=desk'),
  read('Shrinkage', () => '/shrinkage'),
  read('The desk summary of a new date range', (run) => `/summary?from=${dateOf(Date.UTC(2021, 1, 1 + (run % 365)))}`),
  read('Suggested sizes', () => '/sizing'),
  read('A breakdown of the largest strategy', () => '/strategies/1/breakdown'),
  read('A search that finds nothing', (run) => `/trades?search=absent${run}`),
  read('The totals of a common symbol', () => '/trades/totals?symbol=NQ'),
  frozenReview('A frozen review', ''),
  frozenReview('A frozen review as CSV', '/figures.csv'),
  read('Changes since a review', () => '/review'),
  { name: 'Daily P&L as CSV', prepare: (desk) => () => desk.client.download('/api/v1/exports/daily-pnl.csv') },
  { name: 'Export over HTTP', prepare: (desk) => () => desk.client.download('/api/v1/exports/trades.csv') },
  { name: 'The export command', prepare: (desk) => () => runCommand(desk.databaseUrl, 'export') },
  {
    name: 'The backup command',
    prepare: (desk) => () => runCommand(desk.databaseUrl, 'backup', `${scratchFile()}.gz`),
  },
  {
    name: 'Ten calculator requests at their limits',
    prepare:
      ({ client }, share) =>
      () =>
        Promise.all(Array.from({ length: Math.ceil(10 * share) }, () => client.download(CALCULATOR))),
  },
  {
    name: 'Preview of a small file naming 5,000 strategies',
    prepare: (desk, share) => {
      const file = manyStrategies(share);
      return () => preview(desk, file, 5000 * share);
    },
  },
  {
    name: 'Preview of 10,000 date-only trades against 10,000 others on that day',
    prepare: async (desk, share) => {
      const [rows, options] = [10_000 * share, { strategy: 'One day' }];
      const [stored, others] = [1, -1].map((sign) =>
        csv('closed_at,pnl', rows, (row) => `2024-03-04,${sign * (row + 1)}`),
      );
      await upload(desk, stored, options);
      return () => preview(desk, others, rows, options);
    },
  },
  {
    name: 'The chart of a position of 50,000 parts',
    repeats: true,
    prepare: async (desk, share) => {
      const id = await addPosition(desk, 'One position', 50_000 * share);
      return () => desk.client.download(`/api/v1/strategies/${id}/path`);
    },
  },
  {
    name: 'Moving a position of 50,000 parts',
    writes: true,
    prepare: async (desk, share) => {
      const strategyId = await addPosition(desk, 'Moved position', 50_000 * share, { allowCopies: 'true' });
      const [{ id, revision }] = (await desk.client.json('GET', `/api/v1/strategies/${strategyId}/trades`)).trades;
      const body = { revision, stage: 'paper', wholePosition: true, reason: 'Benchmark' };
      return () => desk.client.json('POST', `/api/v1/trades/${id}/move`, body);
    },
  },
  {
    name: 'A batch of 5,000 back-dated trades in 8 MB',
    writes: true,
    prepare: (desk, share) => {
      const body = batchOf(desk, MAX_BATCH_TRADES * share, 'stall', { closedAt: '2022-03-04', note: 'x'.repeat(1500) });
      return () => desk.client.send('POST', '/api/v1/trades/batch', body);
    },
  },
  {
    name: 'A price file of 20 MB',
    writes: true,
    prepare: ({ client }, share) => {
      const file = priceFileOf(MAX_PRICE_FILE_BYTES * share);
      return () => client.send('POST', '/api/v1/series/files?name=Large', file);
    },
  },
  {
    name: 'Taking rates from twenty years of prices',
    writes: true,
    prepare: async ({ client }, share) => {
      const { id } = await client.json('POST', '/api/v1/series/files?name=Yen', priceFileOf(146_000 * share));
      return () => client.send('POST', '/api/v1/rates/from-series', { currency: 'JPY', seriesId: id, inverted: true });
    },
  },
  {
    name: 'Voiding 1,000 ticked trades',
    writes: true,
    prepare: async ({ client }, share) => {
      const page = await client.json('GET', `/api/v1/strategies/3/trades?limit=${Math.round(1000 * share)}`);
      const trades = page.trades.map(({ id, revision }) => ({ id, revision }));
      return () => client.send('POST', '/api/v1/trades/void', { trades, positions: 'split', reason: 'Benchmark' });
    },
  },
  {
    name: 'Merging the second largest strategy into the largest',
    writes: true,
    prepare:
      ({ client }) =>
      () =>
        client.send('POST', '/api/v1/strategies/2/merge', { into: 'Strategy 1', reason: 'Benchmark' }),
  },
  {
    name: 'A change of time zone',
    writes: true,
    prepare:
      ({ client }) =>
      () =>
        client.send('PATCH', '/api/v1/desk', { timeZone: 'America/New_York', reason: 'Benchmark' }),
  },
];

const HUGE = 'Every trade';

/** These make the desk much larger, and each relies on the one before. */
export const ON_A_GROWING_DESK: Operation[] = [
  {
    name: 'Preview of one row against a strategy of a million trades',
    prepare: async (desk) => {
      await upload(desk, await tradeFileBytes(desk.size.trades, 1, 'plain'), { strategy: HUGE });
      return () =>
        preview(
          desk,
          csv('closed_at,pnl', 1, () => '2022-06-15,12345.67'),
          1,
          { strategy: HUGE },
        );
    },
  },
  {
    name: "A change of that strategy's scratch band",
    writes: true,
    prepare: async ({ client }) => {
      const [{ id }] = (await client.json('GET', `/api/v1/leaderboard?${new URLSearchParams({ search: HUGE })}`))
        .strategies;
      return () => client.send('PATCH', `/api/v1/strategies/${id}`, { scratchBand: '5', reason: 'Benchmark' });
    },
  },
  {
    name: 'Import of a small file naming 5,000 strategies, then the leaderboard',
    writes: true,
    prepare: (desk, share) => {
      const file = manyStrategies(share);
      return () => upload(desk, file).then(() => desk.client.download('/api/v1/leaderboard'));
    },
  },
];
