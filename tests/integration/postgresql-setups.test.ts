import { randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { withDesk } from '../../lib/cli/with-desk';
import { backUp, restore } from '../../lib/db/backup/backup';
import { openDatabase } from '../../lib/db/connection/open';
import { database, type Queries } from '../../lib/db/database';
import { person } from '../support/api';
import { CLUSTER_PASSWORD, startCluster } from '../support/cluster';
import { freshDatabaseUrl } from '../support/database';
import { behindPgBouncer } from '../support/pgbouncer';
import { ENGINE, scratchFile } from '../support/scratch-databases';
import { runSql } from '../support/sql';

const CLOSED_AT = '2026-03-04T05:06:07.000Z';
const BREAK_EVEN = 1 / 3;

async function expectTheTrade() {
  const { read } = database();
  expect(await read.strategy.findMany()).toMatchObject([{ name: 'Carry', pinnedBreakEven: BREAK_EVEN }]);
  const viewer = await person('viewer');
  const { trades } = await viewer.call('GET /api/v1/strategies/{id}/trades', { params: { id: 1 } });
  expect(trades).toMatchObject([{ pnl: '-120.5', closedAt: CLOSED_AT }]);
  return read.user.findFirstOrThrow({ where: { role: 'head' } });
}

/** Logs a trade, and finds it both there and in a backup. */
async function expectWorkingDesk(url: string) {
  const head = await withDesk(async () => {
    const { call } = await person('head');
    await call('POST /api/v1/strategies', { body: { name: 'Carry', breakEven: BREAK_EVEN } });
    await call('POST /api/v1/trades', { body: { strategy: 'Carry', pnl: '-120.5', closedAt: CLOSED_AT } });
    await database().write(({ db }) => db.user.updateMany({ data: { createdAt: new Date(CLOSED_AT) } }));
    return database().read.user.findFirstOrThrow();
  }, url);
  expect(head.createdAt.toISOString()).toBe(CLOSED_AT);
  const [file, copy] = [scratchFile(), await freshDatabaseUrl('sqlite')];
  await backUp(url, file);
  await restore(copy, file);
  for (const desk of [url, copy]) expect(await withDesk(expectTheTrade, desk)).toEqual(head);
}

async function expectRefusal(url: string, advice: string) {
  const message = expect.stringContaining(advice);
  await expect(openDatabase(url)).rejects.toMatchObject({ name: 'DeskError', message });
}

async function schemasWithTables(url: string) {
  const sql = `SELECT DISTINCT schemaname FROM pg_tables WHERE schemaname NOT IN ('pg_catalog', 'information_schema')`;
  return (await runSql(url, sql)).map(({ schemaname }) => schemaname);
}

async function setting(db: Queries, name: string) {
  return (await db.$queryRawUnsafe<{ value: string }[]>('SELECT current_setting($1) AS value', name))[0].value;
}

describe.runIf(ENGINE === 'postgresql')('PostgreSQL', () => {
  let cluster: Awaited<ReturnType<typeof startCluster>>;
  beforeAll(async () => {
    cluster = await startCluster({ tls: true });
  });
  afterAll(() => cluster.remove());

  const unmadeDatabase = () => `${cluster.url}/${randomUUID()}`;

  async function emptyDatabase(...settings: string[]) {
    const name = randomUUID();
    await runSql(`${cluster.url}/postgres`, `CREATE DATABASE "${name}"`);
    for (const each of settings) await runSql(`${cluster.url}/postgres`, `ALTER DATABASE "${name}" SET ${each}`);
    return `${cluster.url}/${name}`;
  }

  it('works where the database writes times day first, and rounds fractions', async () => {
    await expectWorkingDesk(await emptyDatabase(`DateStyle = 'SQL, DMY'`, 'extra_float_digits = -3'));
  });

  it('keeps the schema and the options of an address that has both', async () => {
    const url = unmadeDatabase();
    const withBoth = `${url}?schema=Desk_1&options=-c%20work_mem%3D7MB`;
    await expectWorkingDesk(withBoth);
    expect(await schemasWithTables(url)).toEqual(['Desk_1']);
    expect(await withDesk(() => setting(database().read, 'work_mem'), withBoth)).toBe('7MB');
  });

  it('refuses a search path that disagrees with the schema', async () => {
    const url = `${unmadeDatabase()}?options=-c%20search_path%3Ddesk`;
    await expectRefusal(url, 'Use schema=desk');
    expect(await withDesk(() => setting(database().read, 'search_path'), `${url}&schema=desk`)).toBe('"desk"');
  });

  it.each([
    'postgresql://postgres:PASSWORD@/NAME?host=FOLDER&port=PORT',
    'postgresql://postgres:PASSWORD@:PORT/NAME?host=FOLDER',
    'postgresql:///NAME?host=FOLDER&port=PORT&user=postgres&password=PASSWORD',
    'postgresql://postgres:PASSWORD@FOLDER:PORT/NAME',
  ])('creates and opens %s through the socket', async (form) => {
    const url = form
      .replace('PASSWORD', CLUSTER_PASSWORD)
      .replace('NAME', randomUUID())
      .replace('PORT', new URL(cluster.url).port)
      .replace('FOLDER', encodeURIComponent(cluster.folder));
    const sql = 'SELECT inet_client_addr() IS NULL AS "bySocket"';
    expect(await withDesk(() => database().read.$queryRawUnsafe(sql), url)).toEqual([{ bySocket: true }]);
  });

  it('says that a password is missing', async () => {
    await expectRefusal(unmadeDatabase().replace(`:${CLUSTER_PASSWORD}`, ''), 'user or password');
  });

  describe('with a self-signed certificate', () => {
    const trusting = () => `sslmode=require&sslrootcert=${join(cluster.folder, 'server.crt')}`;

    it('says what to change, with no warning from the driver', async () => {
      const warn = vi.spyOn(process, 'emitWarning');
      onTestFinished(() => warn.mockRestore());
      await expectRefusal(`${unmadeDatabase()}?sslmode=require`, 'Add sslrootcert=FILE');
      await expectRefusal(`${unmadeDatabase()}?${trusting()}`, 'is for another host');
      expect(warn).not.toHaveBeenCalled();
    });

    it('says that TLS is needed, where the server or the pooler insists', async () => {
      const rules = join(cluster.folder, 'data', 'pg_hba.conf');
      writeFileSync(rules, `hostnossl guarded all all reject\n${readFileSync(rules, 'utf8')}`);
      cluster.stop('fast');
      cluster.start();
      await expectRefusal(`${cluster.url}/guarded`, 'Put sslmode=require');
      const files = [`cert_file = ${cluster.folder}/server.crt`, `key_file = ${cluster.folder}/server.key`];
      const settings = ['sslmode = require', ...files].map((line) => `client_tls_${line}`);
      await expectRefusal(await behindPgBouncer(await emptyDatabase(), ...settings), 'Put sslmode=require');
    });

    it('encrypts after either change', async () => {
      const sql = 'SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()';
      for (const query of [trusting(), 'sslmode=no-verify']) {
        const url = `${unmadeDatabase().replace('127.0.0.1', 'localhost')}?${query}`;
        expect(await withDesk(() => database().read.$queryRawUnsafe(sql), url)).toEqual([{ ssl: true }]);
      }
    });
  });

  describe('behind PgBouncer', () => {
    it('works with its defaults, in its own schema, and each connection keeps its guards', async () => {
      const direct = await emptyDatabase(`DateStyle = 'German'`, `default_transaction_isolation = 'serializable'`);
      const url = `${await behindPgBouncer(direct)}?schema=desk`;
      await expectWorkingDesk(url);
      expect(await schemasWithTables(direct)).toEqual(['desk']);
      await withDesk(async () => {
        await expect(database().read.strategy.deleteMany()).rejects.toThrow('read-only');
        const names = ['transaction_isolation', 'lock_timeout', 'idle_in_transaction_session_timeout'];
        const values = await database().write(({ db }) => Promise.all(names.map((name) => setting(db, name))));
        expect(values).toEqual(['read committed', '5min', '1min']);
      }, url);
    });

    it.each([
      ['pool_mode = transaction'],
      ['server_round_robin = 1', 'pool_mode = transaction'],
      ['pool_mode = statement'],
    ])('refuses %s, and leaves no table or setting behind', async (...settings) => {
      const url = await behindPgBouncer(await emptyDatabase(), ...settings);
      // Leaves the pooler with several sessions to choose from.
      await Promise.all([1, 2, 3].map(() => runSql(url, 'SELECT pg_sleep(0.1)')));
      await expectRefusal(`${url}?schema=desk`, 'Set pool_mode = session');
      expect(await schemasWithTables(url)).toEqual([]);
      expect(await runSql(url, 'SHOW search_path')).toEqual([{ search_path: '"$user", public' }]);
    });

    it('says what to change about options, a database, a password or TLS that it refuses', async () => {
      const url = await behindPgBouncer(await emptyDatabase());
      await expectRefusal(`${url}?options=-c%20work_mem%3D7MB`, 'ALTER ROLE');
      await expectRefusal(`${url}-mistyped`, 'list it under [databases]');
      await expectRefusal(url.replace(CLUSTER_PASSWORD, 'mistyped'), 'user or password');
      await expectRefusal(`${url}?sslmode=require`, 'does not offer TLS');
    });
  });
});
