import { rmSync, statSync } from 'node:fs';
import { hashPassword } from 'better-auth/crypto';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { openDatabase } from '../../lib/db/connection/open';
import { database, setDatabase } from '../../lib/db/database';
import { auth } from '../../lib/services/access/auth';
import { storePassword } from '../../lib/services/access/password-links';
import { anonymous, browserOf, PASSWORD, person, welcome, type Caller, type Person } from '../support/api';
import { useFreshDesk } from '../support/database';
import { whileDeskIsLocked } from '../support/desk-lock';
import { ENGINE } from '../support/scratch-databases';
import { pathOf, runSql, signInsUrl } from '../support/sql';

useFreshDesk();
afterEach(() => vi.useRealTimers());

const NEW_PASSWORD = `another ${PASSWORD}`;

const signIn = ({ email }: Person, password = PASSWORD) =>
  anonymous.send('POST /api/v1/session', { body: { email, password } });
const statusOf = async (by: Caller) => (await by.send('GET /api/v1/session')).status;

async function signedIn() {
  const trader = await person('trader');
  return { trader, browser: await welcome(trader) };
}

/** Replaces the password with `NEW_PASSWORD`, and runs `beforeCommit` while that is still uncommitted. */
async function resetPassword<T>(whose: Person, beforeCommit?: () => Promise<T>) {
  const hash = await hashPassword(NEW_PASSWORD);
  return database().write(async ({ db }) => {
    await storePassword(db, whose, hash);
    return beforeCommit?.();
  });
}

describe.each([
  ['another connection', (work: () => Promise<void>) => whileDeskIsLocked(database().url, work)],
  ['this process', (work: () => Promise<void>) => database().write(work)],
])("while %s holds the desk's lock", (_, whileLocked) => {
  it('a wrong password is refused and counted, and the right one gives a working session', async () => {
    const { trader } = await signedIn();
    await whileLocked(async () => {
      expect((await signIn(trader, 'wrong')).status).toBe(401);
      expect(await database().signIns.read.signInAttempts.findMany()).toMatchObject(Array(3).fill({ count: 1 }));
      expect(await statusOf(browserOf(await signIn(trader)))).toBe(200);
    });
  });
});

it("the sign-ins' writes take turns across connections", async () => {
  const other = await openDatabase(database().url);
  const where = { key: 'counter' };
  await other.signIns.write((db) => db.signInAttempts.create({ data: { ...where, count: 0, resetsAt: new Date() } }));
  const addOne = (index: number) =>
    (index % 2 ? other : database()).signIns.write(async (db) => {
      const { count } = await db.signInAttempts.findUniqueOrThrow({ where });
      await db.signInAttempts.update({ where, data: { count: count + 1 } });
    });
  await Promise.all(Array.from({ length: 40 }, (_, index) => addOne(index))).finally(other.close);
  expect(await database().signIns.read.signInAttempts.findMany()).toMatchObject([{ count: 40 }]);
});

describe('replacing a password', () => {
  it('ends a session that began just before the commit', async () => {
    const { trader } = await signedIn();
    const answer = (await resetPassword(trader, () => signIn(trader)))!;
    expect([answer.status, await statusOf(browserOf(answer))]).toEqual([200, 401]);
  });

  it('refuses a sign-in that was checking the old one', async () => {
    const { trader } = await signedIn();
    const api = await auth();
    const { signInEmail } = api;
    vi.spyOn(api, 'signInEmail').mockImplementationOnce((async (request: Parameters<typeof signInEmail>[0]) => {
      const answer = await signInEmail(request);
      await resetPassword(trader);
      return answer;
    }) as typeof signInEmail);
    const answer = await signIn(trader);
    expect([answer.status, answer.headers.getSetCookie()]).toEqual([401, []]);
  });

  it('refuses a change of password that was waiting for the lock', async () => {
    const { trader, browser } = await signedIn();
    const body = { currentPassword: PASSWORD, newPassword: `a third ${PASSWORD}` };
    const waiting = await resetPassword(trader, async () => {
      const write = vi.spyOn(database(), 'write');
      const change = browser.send('PUT /api/v1/session/password', { body });
      await expect.poll(() => write.mock.calls.length).toBe(1);
      return { change };
    });
    expect((await waiting!.change).status).toBe(401);
    expect((await signIn(trader, NEW_PASSWORD)).status).toBe(200);
  });

  it('ends no session if it fails', async () => {
    const { trader, browser } = await signedIn();
    await expect(resetPassword(trader, () => Promise.reject(new Error('Failed')))).rejects.toThrow('Failed');
    expect(await statusOf(browser)).toBe(200);
  });
});

it('signing out does not report success unless the session has ended', async () => {
  const { browser } = await signedIn();
  const write = vi.spyOn(database().signIns, 'write').mockRejectedValue(new Error('Failed'));
  expect((await browser.send('DELETE /api/v1/session')).status).toBe(500);
  write.mockRestore();
  await browser.call('DELETE /api/v1/session');
  expect(await statusOf(browser)).toBe(401);
});

it('signing in clears away expired sessions', async () => {
  const { trader } = await signedIn();
  vi.setSystemTime(Date.now() + 15 * 86_400_000);
  await signIn(trader);
  expect(await database().signIns.read.session.count()).toBe(1);
});

describe.runIf(ENGINE === 'sqlite')('the sign-in file', () => {
  const path = () => pathOf(signInsUrl(database().url));

  it('is private, and so is its log', async () => {
    await signedIn();
    expect([path(), `${path()}-wal`].map((file) => statSync(file).mode & 0o777)).toEqual([0o600, 0o600]);
  });

  it.each(['Session', 'SignInAttempts'])("has the columns of the desk's %s table", async (table) => {
    const { url } = database();
    const sql = `SELECT * FROM pragma_table_info('${table}')`;
    expect(await runSql(signInsUrl(url), sql)).toEqual(await runSql(url, sql));
  });

  it('only signs people out if it is deleted, once the desk is opened again', async () => {
    const { trader, browser } = await signedIn();
    rmSync(path());
    expect([await statusOf(browser), await statusOf(trader)]).toEqual([503, 200]);

    await database().close();
    setDatabase(await openDatabase(database().url));
    expect([await statusOf(browser), await statusOf(trader)]).toEqual([401, 200]);
    expect(await statusOf(browserOf(await signIn(trader)))).toBe(200);
  });
});
