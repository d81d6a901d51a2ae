import { execFileSync, spawnSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, type TestContext } from 'vitest';
import { withDesk } from '../../lib/cli/with-desk';
import { person } from '../support/api';
import { edgebook, scratchFolder } from '../support/processes';
import { ENGINE, scratchFile } from '../support/scratch-databases';
import { runSql, storedIds } from '../support/sql';
import { expectUnavailable, expectVerified, logWin, openDesk, send } from './desk';

type Desk = Awaited<ReturnType<typeof openDesk>>;

/** `cause` starts a fault and returns what ends it. */
async function expectRefusalThenRecovery(desk: Desk, message: RegExp, cause: () => Promise<() => unknown>) {
  const { url, server, head, api } = desk;
  expect((await logWin(server, head, 'before')).status).toBe(201);
  const cure = await cause();
  for (const id of ['refused', 'refused again']) expectUnavailable(await logWin(server, head, id), message);
  expect((await api('GET', '/leaderboard')).strategies).toMatchObject([{ wins: 1 }]);
  await cure();
  expect((await logWin(server, head, 'after')).status).toBe(201);
  expect(await storedIds(url)).toEqual(['after', 'before']);
  await expectVerified(url);
}

function smallDisk({ skip }: TestContext) {
  const folder = scratchFolder();
  const mounted = spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=4m', 'tmpfs', folder]).status === 0;
  onTestFinished(() => {
    if (mounted) execFileSync('umount', ['--lazy', folder]);
    rmSync(folder, { recursive: true });
  });
  skip(!mounted, 'needs permission to mount a tmpfs');
  return { folder, url: `file:${join(folder, 'desk.db')}` };
}

describe.runIf(ENGINE === 'sqlite')('SQLite says what is wrong, stores nothing and recovers', () => {
  it('on a full disk', async (context) => {
    const { folder, url } = smallDisk(context);
    const filler = join(folder, 'filler');
    await expectRefusalThenRecovery(await openDesk({ url }), /disk is full/, async () => {
      expect(() => writeFileSync(filler, Buffer.alloc(5e6))).toThrow(/ENOSPC/);
      return () => rmSync(filler);
    });
  });

  it.runIf(process.platform === 'linux')('when the system refuses its writes', async () => {
    const desk = await openDesk();
    const limit = (bytes: string) => execFileSync('prlimit', [`--pid=${desk.server.pid}`, `--fsize=${bytes}:`]);
    await expectRefusalThenRecovery(desk, /full or read-only/, async () => {
      limit('0');
      return () => limit('unlimited');
    });
  });

  // A disk cannot be made read-only while a file on it is open for writing, so this starts on one.
  it('on a read-only disk', async (context) => {
    const { folder, url } = smallDisk(context);
    await withDesk(() => person('head'), url);
    execFileSync('mount', ['-o', 'remount,ro', folder]);
    const refused = await edgebook(url, ['serve', '--port', '0']);
    expect(refused).toMatchObject({ code: 1, stderr: expect.stringMatching(/^edgebook: .*read-only/) });
    execFileSync('mount', ['-o', 'remount,rw', folder]);
    await expectVerified(url);
  });
});

describe.runIf(ENGINE === 'postgresql')('PostgreSQL says what is wrong, stores nothing and recovers', () => {
  it.each(['IMMEDIATE', 'DEFERRED'])('on a full disk (%s)', async (when) => {
    const desk = await openDesk();
    await expectRefusalThenRecovery(desk, /disk is full/, async () => {
      await runSql(
        desk.url,
        `CREATE FUNCTION fill() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$;
         CREATE CONSTRAINT TRIGGER fill AFTER INSERT ON "Entry" INITIALLY ${when} FOR EACH ROW EXECUTE FUNCTION fill()`,
      );
      return () => runSql(desk.url, 'DROP FUNCTION fill CASCADE');
    });
  });

  it('when it is read-only, and can still be backed up', async () => {
    const desk = await openDesk();
    const name = new URL(desk.url).pathname.slice(1);
    const maintain = (sql: string) => runSql(new URL('/postgres', desk.url).href, sql);
    const readOnly = (on: boolean) => maintain(`ALTER DATABASE "${name}" SET default_transaction_read_only = ${on}`);
    await expectRefusalThenRecovery(desk, /read-only/, async () => {
      await readOnly(true);
      // The setting reaches only new connections.
      await maintain(`SELECT pg_terminate_backend(pid, 30000) FROM pg_stat_activity WHERE datname = '${name}'`);
      await expect.poll(async () => (await send(desk.server, 'GET /api/health')).status).toBe(200);
      expect(await edgebook(desk.url, ['backup', scratchFile()])).toMatchObject({ code: 0, stderr: '' });
      return () => readOnly(false);
    });
  });
});
