import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { database } from '../../lib/db/database';
import { anonymous, caller, linkToken, person } from '../support/api';
import { freshDatabaseUrl, useFreshDesk } from '../support/database';
import { addDays, addRecord } from '../support/desk';
import { beliefOf, fixedAt } from '../support/method';
import { runFromSource, scratchFolder } from '../support/processes';
import { run } from '../unit/records';

useFreshDesk();

const edgebook = (...args: string[]) => runFromSource(database().url, ...args);

describe('the command line', () => {
  it('creates the database on first use', async () => {
    const { code, stdout } = await runFromSource(await freshDatabaseUrl(), 'rank', '--json');
    expect(code).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({ total: 0, strategies: [] });
  });

  it('ranks against own break-evens, or against 50% when asked', async () => {
    const head = await person('head');
    await addDays(head, 'Seller', 272, 38, { win: 150, loss: -1550 });
    await addDays(head, 'Trend', 70, 130, { win: 3 });
    expect((await edgebook('rank')).stdout).toMatch(
      /1 +Trend .* 25\.2% +99\.4% .*\n *2 +Seller .* 91\.0% +5\.5% +2\.4% /,
    );

    const { stdout } = await edgebook('rank', '--break-even', 'even', '--json');
    const pEdge = expect.closeTo(beliefOf(fixedAt(0.5, run(70, 130))).pEdge, 9);
    expect(JSON.parse(stdout).strategies).toMatchObject([
      { name: 'Seller', breakEven: 0.5, sceptical: { a: 322, b: 88 } },
      { name: 'Trend', breakEven: 0.5, sceptical: { pEdge } },
    ]);
  });

  it('adds a person, and prints their link and their token each alone on standard output', async () => {
    const added = await edgebook('user', 'add', 'Trader@Example.com', '--role', 'trader');
    expect(added.stdout).toMatch(/^http:\/\/\S+\/welcome#token=\S+\n$/);
    const body = { token: linkToken(added.stdout.trim()), password: 'a long enough password' };
    expect((await anonymous.send('POST /api/v1/session/welcome', { body })).status).toBe(200);

    const { stdout } = await edgebook('token', 'create', 'trader@example.com');
    expect(stdout).toMatch(/^\S+\n$/);
    const { user } = await caller({ authorization: `Bearer ${stdout.trim()}` }).call('GET /api/v1/session');
    expect(user).toMatchObject({ email: 'trader@example.com', role: 'trader' });
  });

  it("keeps a file's control characters from the terminal", async () => {
    const file = join(scratchFolder(), 'escape.csv');
    writeFileSync(file, 'Date,P&L,\u001b]0;title\u0007Fee,Type\n2025-03-03,5,1,\u009b2JFunding\n2025-03-04,5,1,x\n');
    const { stderr } = await edgebook('import', file);
    expect(stderr).toContain('title Fee');
    expect(stderr).not.toMatch(/[^\P{Cc}\n]/u);
  });

  it('verifies a sound desk, and fails once a total or a day has been tampered with', async () => {
    const head = await person('head');
    const [first, second] = [await addRecord(head, 'Carry', 3, 2), await addRecord(head, 'Pairs', 1, 1)];
    await addRecord(head, 'Untouched', 1, 0);
    expect(await edgebook('verify')).toMatchObject({ code: 0, stdout: expect.stringContaining('8 trades') });

    await database().write(async ({ db }) => {
      await db.tally.updateMany({ where: { strategyId: first.id }, data: { wins: 4 } });
      await db.dayTally.updateMany({ where: { strategyId: second.id }, data: { netPnl: '77' } });
    });
    const { code, stdout, stderr } = await edgebook('verify', '--json');
    expect(code).toBe(1);
    expect(stderr).toContain('Carry (live): the total');
    expect(JSON.parse(stdout).discrepancies).toMatchObject([
      { strategy: 'Carry', total: true, days: [] },
      { strategy: 'Pairs', total: false, days: expect.arrayContaining([expect.stringMatching(/^\d{4}-/)]) },
    ]);
  });

  it.each([
    ['user add someone@example.com --role owner', 'role: must be one of'],
    ['token create nobody@example.com', 'no user nobody@example.com'],
    ['rank --json --stage real', 'stage: must be one of'],
    ['rank --break-even 0.4', 'breakEven: must be one of'],
    ['rnak', 'unknown command'],
  ])('fails on `%s`, with the cause on standard error and no stack', async (command, cause) => {
    const { code, stdout, stderr } = await edgebook(...command.split(' '));
    expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
    expect(stderr).toContain(cause);
    expect(stderr).not.toMatch(/^\s+at /m);
  });
});
