import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { awayFromYahoo } from './yahoo';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const EDGEBOOK = join(ROOT, 'bin', 'edgebook.js');

export function scratchFolder() {
  return mkdtempSync(join(tmpdir(), 'edgebook-'));
}

/** A test's alerts must not reach addresses that are set in the developer's shell. */
const NO_RECEIVERS = { EDGEBOOK_WEBHOOK_URL: '', EDGEBOOK_SMTP_URL: '' };

async function environment(databaseUrl: string, env: object) {
  return { ...process.env, ...(await awayFromYahoo()), ...NO_RECEIVERS, DATABASE_URL: databaseUrl, ...env };
}

function runNode(args: string[], env: NodeJS.ProcessEnv, cwd?: string) {
  return new Promise<{ code: number; stdout: string; stderr: string }>((resolve) => {
    execFile(process.execPath, args, { cwd, env, maxBuffer: 2 ** 28 }, (error, stdout, stderr) =>
      resolve({ code: error ? Number(error.code) : 0, stdout, stderr }),
    );
  });
}

/** Runs the built command line against one database. */
export async function edgebook(databaseUrl: string, args: string[], env = {}) {
  return runNode([EDGEBOOK, ...args], await environment(databaseUrl, env));
}

/** Runs the command line from its source, so it needs no build. */
export function runFromSource(databaseUrl: string, ...args: string[]) {
  return runNode(['--import', 'tsx', 'lib/cli/main.ts', ...args], { ...process.env, DATABASE_URL: databaseUrl }, ROOT);
}

/** Starts the built server on a free port of the loopback address. */
export async function startServer(
  databaseUrl: string,
  { args = [] as string[], env = {}, cwd = process.cwd(), bin = EDGEBOOK } = {},
) {
  const child = spawn(process.execPath, [bin, 'serve', '--port', '0', ...args], {
    cwd,
    env: await environment(databaseUrl, env),
  });
  const output = { stdout: '', stderr: '' };
  child.stderr.on('data', (chunk) => (output.stderr += chunk));
  const exited = once(child, 'exit');
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', (chunk) => {
      const address = /running at (\S+)\n/.exec((output.stdout += chunk));
      if (address) resolve(address[1]);
    });
    exited.then(() => reject(new Error(`The server did not start: ${output.stderr}`)));
  });
  async function stop(signal: NodeJS.Signals = 'SIGTERM') {
    child.kill(signal);
    return (await exited)[0];
  }
  return { url, output, stop, pid: child.pid };
}

export async function addHead(databaseUrl: string, email = 'head@example.com') {
  await edgebook(databaseUrl, ['user', 'add', email, '--role', 'head']);
  return (await edgebook(databaseUrl, ['token', 'create', email])).stdout.trim();
}

/** Calls the API with a token or a browser's cookie, and throws unless it succeeds. */
export function apiClient(url: string, as: string | { cookie: string }) {
  const credentials = typeof as === 'string' ? { authorization: `Bearer ${as}` } : as;
  return async (method: string, path: string, body?: unknown, headers = {}) => {
    const response = await fetch(`${url}/api/v1${path}`, {
      method,
      headers: { ...credentials, 'content-type': 'application/json', ...headers },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${method} ${path}: ${response.status} ${await response.text()}`);
    return response.json();
  };
}
