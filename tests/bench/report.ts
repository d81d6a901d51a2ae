import { availableParallelism, cpus, loadavg, totalmem } from 'node:os';
import type { Measurement } from './scenarios';
import type { DeskSize } from './seed';

const whole = (value: number) => Math.round(value).toLocaleString('en-GB');
const row = (cells: string[]) => `| ${cells.join(' | ')} |`;

export const HEADINGS = [
  row(['Strategies', 'Trades', 'Scenario', 'Median', 'Baseline', "Baseline's median", 'Ratio']),
  row(['--:', '--:', '---', '--:', '---', '--:', '--:']),
].join('\n');

export function tableRow(size: DeskSize, { name, unit, value, baselineName, baseline }: Measurement) {
  const figure = (amount: number) => `${unit === 'ms' ? amount.toFixed(1) : whole(amount)} ${unit}`;
  const ratio = unit === 'ms' ? value / baseline : baseline / value;
  return row([
    whole(size.strategies),
    whole(size.trades),
    name,
    figure(value),
    baselineName,
    figure(baseline),
    ratio.toFixed(2),
  ]);
}

export function footnotes() {
  const memory = `${whole(totalmem() / 2 ** 30)} GB`;
  return [
    "The ratio is Edgebook's time over the baseline's, so below 1 is faster. The empty route is an unknown API path's 404.",
    'The SQL recount runs in memory on the bare driver, under a covering index, with no HTTP and no statistics.',
    `${cpus()[0]?.model}, ${availableParallelism()} cores, ${memory}, ${process.platform}, Node ${process.version}, SQLite.`,
    `The client shares the machine. Load average at the end: ${loadavg()[0].toFixed(1)}.`,
  ].join('\n');
}
