import { deepStrictEqual } from 'node:assert';
import { bareImport } from './bare-import';
import { runCommand } from './command';
import type { Plan } from './desk';
import type { Measurement } from './report';
import type { DeskSize } from './seed';
import { timed } from './timing';
import { writeFillFile, writeTradeFile, type TradeFile } from './trade-file';

async function importByCommand(databaseUrl: string, file: TradeFile, added = file.rows) {
  const run = await runCommand(databaseUrl, 'import', file.path, '--json');
  const report = JSON.parse(run.output);
  deepStrictEqual([report.trades, report.added, Number(report.netPnl.USD)], [file.rows, added, file.netPnl]);
  return run;
}

export async function emptyDesk(plan: Plan): Promise<string> {
  const databaseUrl = plan.newDatabaseUrl();
  await runCommand(databaseUrl, 'verify');
  return databaseUrl;
}

export async function* importing(plan: Plan, { strategies, trades }: DeskSize): AsyncGenerator<Measurement> {
  for (const columns of ['plain', 'full'] as const) {
    const file = await writeTradeFile(trades, strategies, columns);
    const [ours, bare] = [await emptyDesk(plan), await emptyDesk(plan)];
    const { seconds, megabytes } = await importByCommand(ours, file);
    const baseline = (await timed(() => bareImport(bare, file.path, strategies, columns === 'full'))) / 1000;
    const name = `Importing ${trades.toLocaleString('en-GB')} rows${columns === 'full' ? ' with ids and positions' : ''}`;
    yield { name, unit: 's', value: seconds, against: 'Bare driver', baseline, atMost: 2 };
    const tenth = await importByCommand(await emptyDesk(plan), await writeTradeFile(trades / 10, strategies, columns));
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
    if (columns === 'plain') continue;
    const fills = await importByCommand(await emptyDesk(plan), await writeFillFile(trades, strategies));
    const against = 'As many closed trades with ids';
    yield {
      name: `Importing ${trades.toLocaleString('en-GB')} fills`,
      unit: 's',
      value: fills.seconds,
      against,
      baseline: seconds,
      atMost: 1.5,
    };
    yield { name: 'Its peak memory', unit: 'MB', value: fills.megabytes, atMost: 1000 };
  }
}
