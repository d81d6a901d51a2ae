import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { promisify } from 'node:util';
import { describe, expect, it } from 'vitest';
import { edgebook } from '../support/processes';
import { ENGINE, freshDatabaseUrl } from '../support/scratch-databases';
import { pathOf, runSql } from '../support/sql';
import { expectVerified, followLink, logWin, openDesk, PASSWORD, send } from './desk';

it('has migrations that reach the schema', async () => {
  const drift = promisify(execFile)('npm', ['run', '-s', 'drift', '--', await freshDatabaseUrl()]);
  expect((await drift).stdout).toContain('empty migration');
});

describe('settings', () => {
  it.each([
    ['PORT', '70000'],
    ['EDGEBOOK_URL', 'desk.example.com'],
    ['EDGEBOOK_URL', 'https://desk.example.com/edgebook'],
    ['LOG_LEVEL', 'loud'],
    ['DATABASE_URL', 'mysql://desk:hunter2@127.0.0.1/desk'],
    ['DATABASE_URL', 'postgresql://desk:hunter2/#@127.0.0.1/desk'],
  ])('refuses %s=%s in one line, before making a database', async (name, value) => {
    const url = await freshDatabaseUrl('sqlite');
    const { code, stderr } = await edgebook(url, ['serve', '--port', '0'], { [name]: value });
    expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringMatching(`^edgebook: ${name}: .+\n$`) });
    expect(stderr).not.toContain('hunter2');
    expect(existsSync(pathOf(url))).toBe(false);
  });

  it.runIf(ENGINE === 'postgresql')('refuses a wrong database password without repeating it', async () => {
    const url = Object.assign(new URL(await freshDatabaseUrl()), { password: 'hunter2' });
    const { code, stderr } = await edgebook(url.href, ['serve', '--port', '0']);
    expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringContaining('refused the user or password') });
    expect(stderr).not.toContain('hunter2');
  });
});

it('finds and repairs damaged tallies, garbled ones too, under a running server', async () => {
  const { url, server, head, api } = await openDesk();
  await Promise.all([logWin(server, head), logWin(server, head)]);
  await runSql(url, 'UPDATE "Tally" SET "wins" = 7');
  await runSql(url, `UPDATE "DayTally" SET "netPnl" = '1.5e'`);
  expect((await api('GET', '/leaderboard')).strategies).toMatchObject([{ wins: 7 }]);
  await runSql(url, `UPDATE "Tally" SET "stage" = 'paper', "netPnl" = 'garbage'`);
  expect((await logWin(server, head)).text).toContain('verify --repair');

  const found = /Breakout \(live\): the total and 1 day.*\n.*Breakout \(paper\): the total\n/;
  expect(await edgebook(url, ['verify'])).toMatchObject({ code: 1, stderr: expect.stringMatching(found) });
  expect(await edgebook(url, ['verify', '--repair'])).toMatchObject({ code: 0, stderr: expect.stringMatching(found) });
  expect((await api('GET', '/leaderboard')).strategies).toMatchObject([{ wins: 2, netPnl: '2' }]);
  await expectVerified(url);
});

it('lets a head who has lost their password, and been locked out, back in with `user link`', async () => {
  const { url, server, link } = await openDesk();
  const oldBrowser = await followLink(server, link);
  const signIn = async (password: string) =>
    (await send(server, 'POST /api/v1/session', {}, { email: 'head@example.com', password })).status;
  await Promise.all(Array.from({ length: 10 }, () => signIn('a forgotten password')));
  expect(await signIn(PASSWORD)).toBe(429);

  const printed = await edgebook(url, ['user', 'link', 'head@example.com']);
  await followLink(server, printed.stdout.trim(), 'a brand new password');
  expect([await signIn('a brand new password'), await signIn(PASSWORD)]).toEqual([200, 401]);
  expect((await send(server, 'GET /api/v1/session', oldBrowser)).status).toBe(401);
});
