import { availableParallelism, cpus, loadavg, totalmem } from 'node:os';

export interface Measurement {
  name: string;
  unit: 'ms' | 's' | 'a second' | 'MB' | 'kB' | '';
  value: number;
  against?: string;
  baseline?: number;
  /** The most that the ratio, or without a baseline the value, may be. */
  atMost?: number;
}

export const printRow = (cells: string[]) => console.log(`| ${cells.join(' | ')} |`);

export function figure(amount: number) {
  return amount >= 100 || Number.isInteger(amount)
    ? Math.round(amount).toLocaleString('en-GB')
    : amount.toPrecision(amount < 10 ? 2 : 3);
}

export function printTitle(title: string, headings: string[]) {
  console.log(`\n### ${title}\n`);
  printRow(headings);
  printRow(headings.map(() => '---'));
}

export const HEADINGS = ['Measured', 'Edgebook', 'Against', 'Baseline', 'Ratio', 'Target'];

export function printMeasurement({ name, unit, value, against = '', baseline, atMost }: Measurement) {
  const ratio = baseline === undefined ? undefined : unit === 'a second' ? baseline / value : value / baseline;
  const target = atMost === undefined ? '' : `${figure(atMost)}: ${(ratio ?? value) <= atMost ? 'met' : 'MISSED'}`;
  const withUnit = (amount?: number) => (amount === undefined ? '' : `${figure(amount)} ${unit}`.trim());
  printRow([name, withUnit(value), against, withUnit(baseline), ratio === undefined ? '' : figure(ratio), target]);
}

export function printMachine() {
  const memory = `${figure(Math.round(totalmem() / 2 ** 30))} GB`;
  console.log(
    `\n${cpus()[0]?.model}, ${availableParallelism()} cores, ${memory}, ${process.platform}, Node ${process.version}.`,
  );
  console.log(`A ratio is Edgebook's cost over the baseline's. Load average at the end: ${loadavg()[0].toFixed(1)}.`);
}
