import { execFile } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { apiClient, scratchFolder, startServer } from '../support/processes';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
/** The SQLite driver is compiled wherever its binary cannot be downloaded. */
const INSTALL_MS = 15 * 60_000;

const folder = scratchFolder();
const installed = join(folder, 'node_modules', 'edgebook');
let packed: { filename: string; size: number; files: { path: string }[] };

async function run(cwd: string, command: string, ...args: string[]) {
  // Without the test runner's settings, which would reach the build and pick the database.
  const env = { ...process.env, NODE_ENV: undefined, DATABASE_URL: undefined };
  return (await promisify(execFile)(command, args, { cwd, env, maxBuffer: 2 ** 26 })).stdout;
}

const edgebook = (...args: string[]) => run(folder, 'npx', '--no', 'edgebook', ...args);

beforeAll(async () => {
  [packed] = JSON.parse(await run(ROOT, 'npm', 'pack', '--json', '--pack-destination', folder));
  writeFileSync(join(folder, 'package.json'), '{}');
  await run(folder, 'npm', 'install', '--no-audit', '--prefer-offline', `./${packed.filename}`);
}, INSTALL_MS);

afterAll(() => rmSync(folder, { recursive: true }));

test('the tarball is small, and holds no desk and no path of the machine that built it', () => {
  const paths = packed.files.map(({ path }) => path);
  expect(packed.size).toBeLessThan(5_000_000);
  expect(paths.filter((path) => /^data\/|\.(db|env|map)$/.test(path))).toEqual([]);
  expect(paths.filter((path) => readFileSync(join(installed, path), 'utf8').includes(`"${ROOT}`.slice(0, -1)))).toEqual(
    [],
  );
});

test('the build needs none of the links that packing drops', () => {
  expect(existsSync(join(ROOT, '.next', 'node_modules'))).toBe(false);
});

test('the installed package serves pages and logs a trade, keeping its data outside node_modules', async () => {
  const server = await startServer('', { cwd: folder, bin: join(folder, 'node_modules', '.bin', 'edgebook') });
  onTestFinished(() => server.stop());
  const link = new URL(await edgebook('user', 'add', 'head@example.com', '--role', 'head'));
  const token = (await edgebook('token', 'create', 'head@example.com')).trim();
  const api = apiClient(server.url, token);
  const { id } = await api('POST', '/strategies', { name: 'Gap fade' });
  await api('POST', '/trades', { strategy: 'Gap fade', pnl: '-120.5' });
  expect(JSON.parse(await edgebook('rank', '--json')).strategies).toMatchObject([{ losses: 1, netPnl: '-120.5' }]);

  // Large enough to be given a thread, whose code is a file of its own.
  const rows = Array.from({ length: 1000 }, (_, index) => `Carry,2025-03-03T14:30:00Z,${index + 1},${'n'.repeat(300)}`);
  const imported = await fetch(`${server.url}/api/v1/imports`, {
    method: 'POST',
    headers: { authorization: `Bearer ${token}` },
    body: ['strategy,closed_at,pnl,note', ...rows].join('\n'),
  });
  expect(await imported.json()).toMatchObject({ added: 1000, netPnl: { USD: '500500' } });

  const welcome = await fetch(`${server.url}/api/v1/session/welcome`, {
    method: 'POST',
    body: JSON.stringify({ token: link.hash.replace('#token=', ''), password: 'a long test password' }),
  });
  const cookie = welcome.headers
    .getSetCookie()
    .map((header) => header.split(';')[0])
    .join('; ');
  for (const path of ['/', `/strategies/${id}`]) {
    const page = await (await fetch(server.url + path, { headers: { cookie } })).text();
    expect(page).toContain('Gap fade');
    const assets = new Set(page.match(/\/_next\/static\/[^"\\]+/g));
    expect([...assets].some((asset) => asset.endsWith('.js'))).toBe(true);
    for (const asset of assets) expect((await fetch(server.url + asset, { method: 'HEAD' })).status, asset).toBe(200);
  }

  expect(existsSync(join(folder, 'data', 'edgebook.db'))).toBe(true);
  expect(existsSync(join(installed, 'data'))).toBe(false);
}, 180_000);
