import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { EDGEBOOK } from '../support/processes';

const REPORT_PEAK = new URL('report-peak.js', import.meta.url).href;

/** Runs a command, start-up included, and gives its time, its peak memory and the start of its output. */
export async function runCommand(databaseUrl: string, ...args: string[]) {
  const start = performance.now();
  const child = spawn(process.execPath, ['--import', REPORT_PEAK, EDGEBOOK, ...args], {
    env: { ...process.env, DATABASE_URL: databaseUrl },
  });
  let output = '';
  child.stdout.on('data', (chunk) => output.length < 5e6 && (output += chunk));
  const [errors, [code]] = await Promise.all([text(child.stderr), once(child, 'close')]);
  if (code !== 0) throw new Error(`edgebook ${args.join(' ')}: ${errors}`);
  const megabytes = Math.max(...[...errors.matchAll(/peak (\d+)/g)].map(([, kilobytes]) => Number(kilobytes) / 1024));
  return { seconds: (performance.now() - start) / 1000, megabytes, output };
}
