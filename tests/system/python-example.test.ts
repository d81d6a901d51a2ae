import { execFile } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { edgebook, scratchFolder } from '../support/processes';
import { bearer, expectVerified, logWin, openDesk, STRATEGY } from './desk';

/** Debian's, which has its python3-pandas and python3-requests. */
const PYTHON = '/usr/bin/python3';

it("runs the manual's Python example twice, with a token limited to its strategy", async () => {
  const { url, server, api } = await openDesk();
  const create = async (...limit: string[]) =>
    (await edgebook(url, ['token', 'create', 'head@example.com', ...limit])).stdout.trim();
  const [token, readOnly] = await Promise.all([create('--strategy', STRATEGY), create('--read-only')]);
  expect((await logWin(server, bearer(readOnly))).status).toBe(403);
  expect((await api('GET', '/tokens')).tokens).toContainEqual(
    expect.objectContaining({ writesTo: [{ id: 1, name: STRATEGY }] }),
  );

  const cwd = scratchFolder();
  const rows = Array.from(
    { length: 5001 },
    (_, row) => `${STRATEGY},0${row},2025-01-06 09:30:00,0.30000000000000004,ES`,
  );
  const last = `${STRATEGY},007,2025-07-01 09:30:00,-1e-05,`;
  await writeFile(join(cwd, 'trades.csv'), ['strategy,externalId,closedAt,pnl,symbol', ...rows, last].join('\n'));
  const [, example] = /```python\n(.*?)```/s.exec(
    await readFile(new URL('../../docs/api.md', import.meta.url), 'utf8'),
  )!;
  const env = { NODE_ENV: 'test', EDGEBOOK_URL: server.url, EDGEBOOK_TOKEN: token } as const;
  const run = async () => (await promisify(execFile)(PYTHON, ['-c', example], { cwd, env })).stdout;

  const [first, second] = [await run(), await run()];
  expect(first).toContain("From row 0: {'added': 5000, 'duplicates': 0}\nFrom row 5000: {'added': 2, 'duplicates': 0}");
  expect(second).toContain("From row 5000: {'added': 0, 'duplicates': 2}");
  for (const printed of [first, second]) expect(printed).toMatch(/ 1 +Breakout +5002 +1500\.29999 /);
  expect((await api('GET', '/strategies/1/trades?limit=2')).trades).toMatchObject([
    { externalId: '007', closedAt: '2025-07-01T13:30:00.000Z', pnl: '-0.00001', symbol: null },
    { externalId: '05000', closedAt: '2025-01-06T14:30:00.000Z', symbol: 'ES' },
  ]);
  await expectVerified(url);
});
