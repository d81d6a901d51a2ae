import { deepStrictEqual, strictEqual } from 'node:assert';
import { readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { bareImport } from './bare-import';
import { runCommand } from './command';
import type { Desk, Plan } from './desk';
import type { Measurement } from './report';
import type { DeskSize } from './seed';
import { percentile, timed } from './timing';
import { writeTradeFile, type TradeFile } from './trade-file';

async function importByCommand(databaseUrl: string, file: TradeFile, added = file.rows) {
  const run = await runCommand(databaseUrl, 'import', file.path, '--json');
  const report = JSON.parse(run.output);
  deepStrictEqual([report.trades, report.added, Number(report.netPnl.USD)], [file.rows, added, file.netPnl]);
  return run;
}

export async function* importing(plan: Plan, { strategies, trades }: DeskSize): AsyncGenerator<Measurement> {
  async function emptyDesk() {
    const databaseUrl = plan.newDatabaseUrl();
    await runCommand(databaseUrl, 'verify');
    return databaseUrl;
  }
  for (const columns of ['plain', 'full'] as const) {
    const file = await writeTradeFile(trades, strategies, columns);
    const [ours, bare] = [await emptyDesk(), await emptyDesk()];
    const { seconds, megabytes } = await importByCommand(ours, file);
    const baseline = (await timed(() => bareImport(bare, file.path, strategies, columns === 'full'))) / 1000;
    const name = `Importing ${trades.toLocaleString('en-GB')} rows${columns === 'full' ? ' with ids and positions' : ''}`;
    yield { name, unit: 's', value: seconds, against: 'Bare driver', baseline, atMost: 3 };
    const tenth = await importByCommand(await emptyDesk(), await writeTradeFile(trades / 10, strategies, columns));
    yield {
      name: 'The same',
      unit: 's',
      value: seconds,
      against: 'Ten times a tenth of the rows',
      baseline: 10 * tenth.seconds,
      atMost: 1.3,
    };
    yield { name: 'Its peak memory', unit: 'MB', value: megabytes, atMost: 1000 };
    const again = await importByCommand(ours, file, 0);
    yield {
      name: 'Importing it again, which adds nothing',
      unit: 's',
      value: again.seconds,
      against: 'The first time',
      baseline: seconds,
    };
    yield { name: 'Its peak memory', unit: 'MB', value: again.megabytes, atMost: 1000 };
  }
}

/** It leaves the desk twice the size, so it runs last. */
export async function* duringAnImport({ client, size, runs, logTrade }: Desk): AsyncGenerator<Measurement> {
  const read = () => sleep(20).then(() => timed(() => client.send('GET', '/api/v1/leaderboard')));
  const idle: number[] = [];
  while (idle.length < runs) idle.push(await read());

  const file = await writeTradeFile(size.trades, size.strategies, 'plain');
  const bytes = await readFile(file.path);
  const progress = await client.open('POST', '/api/v1/imports', bytes, { accept: 'application/x-ndjson' });
  let [last, ended] = ['', false];
  let logged: Promise<number> | undefined;
  progress.on('end', () => (ended = true));
  progress.on('data', (chunk) => {
    last = last.slice(-200) + chunk;
    if (/"trades":[1-9]/.test(last)) logged ??= timed(() => logTrade(0, { externalId: 'meanwhile' }));
  });
  const busy: number[] = [];
  while (!ended) busy.push(await read());
  const waited = await logged!;
  strictEqual(JSON.parse(await logTrade(0, { externalId: 'meanwhile' })).duplicate, true);
  const [past] = (await client.json('GET', '/api/v1/imports')).imports;
  strictEqual(past.added, file.rows);

  yield {
    name: 'Leaderboard during that import over HTTP, p95',
    unit: 'ms',
    value: percentile(busy, 0.95),
    against: 'Idle',
    baseline: percentile(idle, 0.95),
    atMost: 5,
  };
  yield { name: 'A trade logged meanwhile is stored after', unit: 's', value: waited / 1000 };
  yield {
    name: 'Undoing that import',
    unit: 's',
    value: (await timed(() => client.send('POST', `/api/v1/imports/${past.id}/undo`, {}))) / 1000,
  };
}
