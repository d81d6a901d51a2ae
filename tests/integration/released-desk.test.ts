// Opens desks and backups that the first release made. Expected values are what that release stored and answered.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';
import Sqlite from 'better-sqlite3';
import pg from 'pg';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import type { Leaderboard } from '../../lib/contracts/leaderboard';
import type { Route } from '../../lib/contracts/operations';
import type { FrozenReview, ReviewChanges } from '../../lib/contracts/reviews';
import { restore } from '../../lib/db/backup/backup';
import { database, setDatabase, type Dialect } from '../../lib/db/database';
import { engineFor } from '../../lib/db/connection/engine-for';
import { openDatabase } from '../../lib/db/connection/open';
import { MACHINE_OWNER } from '../../lib/domain/permissions';
import { lookout } from '../../lib/services/alerts/lookout';
import { verifyTallies } from '../../lib/services/ledger/verify';
import { openDesk } from '../../lib/services/desk/open-desk';
import { anonymous, caller, type Caller } from '../support/api';
import { freshDatabaseUrl } from '../support/database';
import { addStrategy, changeStrategy, correctTrade, latestTradeOf, logTrade, voidTrade } from '../support/desk';
import { csv, importText, sendFile } from '../support/import';
import { ENGINE } from '../support/scratch-databases';
import { pathOf, runSql, signInsUrl } from '../support/sql';

/** What the upgrade may change or remove. Every other value stays, the sums of the rebuilt tallies included. */
const CHANGED_COLUMNS: Record<string, string[]> = {
  Desk: ['version'],
  Strategy: ['version', 'breakEven'],
  Tally: ['lastClosedAt', 'history', 'earlier'],
  DayTally: ['marks'],
};
const SIGN_IN_TABLES = ['Session', 'SessionSecret', 'SignInAttempts', 'Verification'];
/** The strategies whose break-even someone set. */
const PINS: Record<string, number> = { 'One in three': 1 / 3, 'Back to even': 0.5, 'Pinned later': 0.7 };
const STAGES = ['live', 'paper', 'backtest'];
/** Only the saved mapping explains these headings. */
const MAPPED = csv('Quand,Combien', '2024-05-01T10:00:00Z,3');

const fixture = (name: string) => fileURLToPath(new URL(`../fixtures/released-1/${name}.gz`, import.meta.url));
const unpacked = (name: string) => gunzipSync(readFileSync(fixture(name)));

interface Released {
  at: string;
  tokens: Record<'head' | 'trader' | 'revoked', string>;
  password: string;
  cookie: string;
  unusedLink: string;
  keyed: { key: string; body: object; answer: object };
  /** By path and query. */
  answers: Record<string, unknown>;
}

const releasedOn = (engine: Dialect): Released => JSON.parse(unpacked(`${engine}.answers.json`).toString());
const withToken = (token: string) => caller({ authorization: `Bearer ${token}` });

async function sqliteFrom(name: string) {
  const url = await freshDatabaseUrl('sqlite');
  writeFileSync(pathOf(url), unpacked(name));
  return url;
}

/** The desk as the release left it, on the engine under test. */
async function releasedDesk() {
  if (ENGINE === 'sqlite') return sqliteFrom('sqlite.desk.db');
  const url = await freshDatabaseUrl();
  await runSql(new URL('/postgres', url).href, `CREATE DATABASE "${new URL(url).pathname.slice(1)}"`);
  await runSql(url, unpacked('postgresql.desk.sql').toString());
  return url;
}

type Row = Record<string, string | null>;
type Tables = Record<string, Row[]>;

function sqliteTables(url: string) {
  const db = new Sqlite(pathOf(url), { fileMustExist: true }).defaultSafeIntegers();
  const names = db.prepare(`SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'`);
  const tables: Tables = {};
  for (const table of names.pluck().all() as string[]) {
    const all = db.prepare<[], Record<string, unknown>>(`SELECT * FROM "${table}"`);
    const textOf = (value: unknown, type: string | null) =>
      value === null ? null : type === 'DATETIME' ? new Date(String(value)).toISOString() : String(value);
    tables[table] = all
      .all()
      .map((row) => Object.fromEntries(all.columns().map(({ name, type }) => [name, textOf(row[name], type)])));
  }
  db.close();
  return tables;
}

/** The release had one file. Once a desk has been opened, its sign-ins are in a second. */
function bothFiles(url: string): Tables {
  const signIns = signInsUrl(url);
  return { ...sqliteTables(url), ...(existsSync(pathOf(signIns)) && sqliteTables(signIns)) };
}

async function postgresqlTables(url: string) {
  const parsers: Record<number, (text: string) => string> = {
    [pg.types.builtins.BOOL]: (text) => (text === 't' ? '1' : '0'),
    [pg.types.builtins.TIMESTAMP]: (text) => new Date(`${text}Z`).toISOString(),
  };
  const types = { getTypeParser: (type: number) => parsers[type] ?? String } as pg.CustomTypesConfig;
  const client = new pg.Client({ connectionString: url, types });
  await client.connect();
  const tables: Tables = {};
  for (const { tablename } of (await client.query(`SELECT tablename FROM pg_tables WHERE schemaname = 'public'`)).rows)
    tables[tablename] = (await client.query(`SELECT * FROM "${tablename}"`)).rows;
  await client.end();
  return tables;
}

/** Every row by the bare driver, as exact text that is the same on both engines. */
async function storedIn(url: string) {
  const { _Migration, ...tables } = url.startsWith('file:') ? bothFiles(url) : await postgresqlTables(url);
  return tables;
}

/** Some columns of some rows, in an order that depends on nothing else. */
function only(columns: string[], rows: Row[]) {
  return rows.map((row) => JSON.stringify(columns.map((name) => [name, row[name]]))).sort();
}

/** For `toMatchObject`: the same value, with fractions free to differ in their last digits. */
function near(value: unknown): object {
  if (typeof value === 'number' && !Number.isInteger(value))
    return expect.closeTo(value, 9 - Math.floor(Math.log10(Math.abs(value))));
  if (Array.isArray(value)) return value.map(near);
  if (typeof value !== 'object' || value === null) return value as unknown as object;
  return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, near(each)]));
}

/** For a table whose cells hold no commas. */
function csvRows(text: string) {
  const [names, ...rows] = text
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(','));
  const read = (cell: string) => (/^-?\d[\d.e+-]*$/.test(cell) ? Number(cell) : cell);
  return rows.map((cells) => Object.fromEntries(names.map((name, index) => [name, read(cells[index])])));
}

/** Asks again what the release was asked. */
async function ask(by: Caller, address: string) {
  const [path, search] = address.split('?');
  const route = `GET /api/v1${path.replace(/\d+/, '{id}')}` as Route;
  const query = Object.fromEntries(new URLSearchParams(search));
  const response = await by.request(route, { params: { id: /\d+/.exec(path)?.[0] }, query });
  expect(response.status, address).toBe(200);
  return path.endsWith('.csv') ? response.text() : response.json();
}

async function expectOldFigures(by: Caller, { answers }: Released) {
  for (const address of Object.keys(answers).filter((each) => each.startsWith('/leaderboard'))) {
    const expected = (answers[address] as Leaderboard).strategies.map((row) => {
      const { name, rank, trades, wins, losses, scratches, unpriced, rawHitRate, netPnl, breakEven } = row;
      const { flat, sceptical, pProfitable, expectancy, averageWin, averageLoss, profitFactor, largestLosingDay } = row;
      const record = { name, rank, trades, wins, losses, scratches, unpriced, rawHitRate, netPnl, breakEven };
      const money = { pProfitable, expectancy, averageWin, averageLoss, profitFactor, largestLosingDay };
      // Within a date range, the release gave the last trade of the whole record.
      const last = address.includes('from=') ? {} : { lastTradeAt: row.lastTradeAt };
      return { ...record, ...money, ...last, flat, sceptical };
    });
    expect((await ask(by, `${address}&breakEven=even`)).strategies, address).toMatchObject(near(expected));
  }
}

async function expectCleanTallies() {
  expect(await verifyTallies(MACHINE_OWNER)).toMatchObject({ discrepancies: [] });
}

/** Goes back to when the fixture was made, so that its session and its link have not expired. */
function useTimeOf({ at }: Released) {
  beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'], now: new Date(at), shouldAdvanceTime: true }));
  afterEach(() => void vi.useRealTimers());
}

describe.each([
  { source: 'desk', madeOn: ENGINE },
  { source: 'backup', madeOn: 'sqlite' },
  { source: 'backup', madeOn: 'postgresql' },
] as const)('a $source made on $madeOn by the first release', ({ source, madeOn }) => {
  const released = releasedOn(madeOn);
  const { answers, tokens } = released;
  const [head, trader] = [withToken(tokens.head), withToken(tokens.trader)];
  const oldRows = (answers['/leaderboard?stage=live'] as Leaderboard).strategies;
  const oldRow = (name: string) => oldRows.find((row) => row.name === name)!;
  const rowNow = async (name: string) =>
    (await head.call('GET /api/v1/leaderboard')).strategies.find((row) => row.name === name)!;
  let before: Tables;

  useTimeOf(released);
  beforeEach(async () => {
    const original = source === 'desk' ? await releasedDesk() : await sqliteFrom(`${madeOn}.backup`);
    before = await storedIn(original);
    const url = source === 'desk' ? original : await freshDatabaseUrl();
    if (source === 'backup') await restore(url, fixture(`${madeOn}.backup`));
    await openDesk(url);
  });
  afterEach(() => database().close());

  async function expectOldReviews() {
    for (const id of [1, 2]) {
      const [review, figures] = [`/reviews/${id}`, `/reviews/${id}/figures.csv`];
      expect(await ask(head, review), review).toMatchObject(near(answers[review]));
      expect(csvRows(await ask(head, figures)), figures).toMatchObject(near(csvRows(answers[figures] as string)));
    }
  }

  it('keeps every value of every table, and has its tallies rebuilt', async () => {
    const after = await storedIn(database().url);
    // The release never writes to Verification.
    const empty = Object.keys(before).filter((table) => before[table].length === 0);
    expect(empty.sort()).toEqual(source === 'desk' ? ['Verification'] : SIGN_IN_TABLES);

    for (const [table, rows] of Object.entries(before)) {
      const columns = Object.keys(rows[0] ?? {}).filter((name) => !CHANGED_COLUMNS[table]?.includes(name));
      expect(only(columns, after[table]), table).toEqual(only(columns, rows));
    }
    expect(after.Desk[0].tallyFormat).toBe('3');
    expect(Number(after.Desk[0].version)).toBeGreaterThan(Number(before.Desk[0].version));
    await expectCleanTallies();
    for (const table of ['Change', 'Entry', 'Reversal', 'Effect', 'Decision', 'Review'])
      await expect(runSql(database().url, `DELETE FROM "${table}"`), table).rejects.toThrow('append-only');
  });

  it('raises no alert for the past, and one for the first event after the upgrade', async () => {
    const strategy = await rowNow('One in three');
    await changeStrategy(head, strategy, { status: 'paused', reason: 'Reviewed' });
    await logTrade(head, { strategy: strategy.name, pnl: '0', closedAt: new Date(Date.now() + 1000).toISOString() });
    await lookout().look();
    expect((await head.call('GET /api/v1/alerts')).alerts).toMatchObject([
      { type: 'traded-while-stopped', strategy: { id: strategy.id } },
    ]);
  });

  it('pins a break-even that someone set, even at 50%, and no other', async () => {
    const { strategies } = answers['/strategies'] as { strategies: { name: string }[] };
    expect(await ask(head, '/strategies')).toMatchObject({
      strategies: strategies.map((old) => ({ ...old, breakEven: PINS[old.name] ?? null })),
    });
    for (const [name, breakEven] of Object.entries(PINS)) {
      const { flat, sceptical, verdict } = oldRow(name);
      expect(await rowNow(name)).toMatchObject(near({ breakEven, breakEvenFrom: 'pinned', flat, sceptical, verdict }));
    }
    for (const name of ['Outcomes only', 'Mostly outcomes']) {
      const { flat, sceptical } = oldRow(name);
      expect(await rowNow(name)).toMatchObject(near({ breakEven: 0.5, breakEvenFrom: 'even', flat, sceptical }));
    }
  });

  it('judges the live record by the new rules', async () => {
    const lopsided = await rowNow('Lopsided');
    expect(Number(oldRow('Lopsided').netPnl)).toBeLessThan(0);
    expect(oldRow('Lopsided').sceptical.pEdge).toBeGreaterThan(0.99);
    expect(lopsided.breakEvenFrom).toBe('own');
    expect(lopsided.sceptical.pEdge).toBeLessThanOrEqual(0.5);

    expect(oldRow('Mostly outcomes').verdict).toBe('too-early');
    expect(await rowNow('Mostly outcomes')).toMatchObject({ verdict: 'losing', basis: 'hit-rate' });
    // Every day of it falls by 700 and then 250, and ends higher than it began.
    expect(Number(oldRow('Intraday').maxDrawdown)).toBeLessThan(950);
    expect(Number((await rowNow('Intraday')).maxDrawdown)).toBe(950);
  });

  it('gives the old leaderboard with breakEven=even', () => expectOldFigures(head, released));

  it('keeps the figures of frozen reviews, restated ones included', async () => {
    const restated = (answers['/reviews/2'] as FrozenReview).strategies.filter(({ isRestated }) => isRestated);
    expect(restated.map(({ strategy }) => strategy.name)).toEqual(
      expect.arrayContaining(['Lopsided', 'Mostly outcomes', 'Priced later']),
    );
    await expectOldReviews();
  });

  it('keeps decisions, and what each amendment and late entry did', async () => {
    expect(await ask(head, '/decisions')).toMatchObject(near(answers['/decisions']));
    for (const address of ['/review?since=1', '/review?since=2']) {
      const { since, amendments, lateEntries, decisions } = answers[address] as ReviewChanges;
      expect(await ask(head, address), address).toMatchObject(near({ since, amendments, lateEntries, decisions }));
    }
  });

  it('lists the same people, settings, imports, series and trades', async () => {
    const changes = Object.keys(answers).filter((address) => address.endsWith('/changes'));
    for (const address of ['/users', '/tokens', '/imports', '/series', '/reviews', ...changes])
      expect(await ask(head, address), address).toMatchObject(answers[address] as object);
    expect(await ask(head, '/desk')).toMatchObject({ ...(answers['/desk'] as object), version: expect.any(Number) });
    // The columns for tags came later, and are last and empty.
    const exported = String(await ask(head, '/exports/trades.csv'));
    expect(exported.replace(/(,tags,later_tags,removed_tags|,,,)$/gm, '')).toBe(answers['/exports/trades.csv']);
  });

  it('honours its tokens, passwords, links and idempotency key', async () => {
    const { password, cookie, unusedLink, keyed } = released;
    const statusOf = async (by: Caller) => (await by.send('GET /api/v1/session')).status;
    expect(await statusOf(withToken(tokens.revoked))).toBe(401);
    expect(await statusOf(caller({ cookie }))).toBe(source === 'desk' ? 200 : 401);
    await anonymous.call('POST /api/v1/session', { body: { email: 'head@example.com', password } });
    await anonymous.call('POST /api/v1/session/welcome', { body: { token: unusedLink, password } });

    const again = await trader.send('POST /api/v1/trades', {
      body: keyed.body,
      headers: { 'idempotency-key': keyed.key },
    });
    expect(again).toMatchObject({ status: 201, body: keyed.answer });
    expect((await storedIn(database().url)).Entry).toHaveLength(before.Entry.length);
  });

  it('gives its saved mapping to the one person who can have given it, until their import is undone', async () => {
    const statusOf = async (by: Caller) => (await sendFile(by, MAPPED, { strategy: 'Next', dryRun: true })).status;
    expect([await statusOf(head), await statusOf(trader)]).toEqual([200, 400]);
    const { imports } = await head.call('GET /api/v1/imports');
    const { id } = imports.find(({ format }) => format === 'Table of trades')!;
    await head.call('POST /api/v1/imports/{id}/undo', { params: { id }, body: {} });
    expect(await statusOf(head)).toBe(400);
    await expectCleanTallies();
  });

  it('takes new writes, which leave the old reviews as they were', async () => {
    const lopsided = oldRow('Lopsided');
    expect(await addStrategy(head, 'Next')).toMatchObject({ id: before.Strategy.length + 1, breakEven: null });
    const logged = await logTrade(trader, { strategy: 'Lopsided', pnl: '10' });
    expect(logged).toMatchObject({ id: before.Entry.length + 1, after: { wins: lopsided.wins + 1 } });
    await correctTrade(trader, logged, { pnl: '-10' });
    await voidTrade(head, await latestTradeOf(head, oldRow('Intraday')));
    const imported = await importText(head, MAPPED, { strategy: 'Next' });
    expect(imported).toMatchObject({ added: 1 });
    await changeStrategy(head, lopsided, { breakEven: 0.9 });
    await changeStrategy(head, oldRow('Back to even'), { breakEven: null });
    await head.call('PATCH /api/v1/desk', { body: { timeZone: 'Europe/London' } });
    expect(await head.call('POST /api/v1/reviews', { body: {} })).toMatchObject({ id: 3 });

    expect(await rowNow('Lopsided')).toMatchObject({ wins: lopsided.wins, losses: lopsided.losses + 1 });
    await expectCleanTallies();
    await expectOldReviews();
  });
});

describe('upgrading a desk of the first release', () => {
  const released = releasedOn(ENGINE);
  const head = withToken(released.tokens.head);
  let url: string;

  useTimeOf(released);
  beforeEach(async () => void (url = await releasedDesk()));
  afterEach(() => database().close());

  async function expectRefusals() {
    const stored = await storedIn(url);
    const statuses = [
      ...(await Promise.all(STAGES.map((stage) => head.send('GET /api/v1/leaderboard', { query: { stage } })))),
      await head.send('GET /api/v1/strategies/{id}', { params: { id: 1 } }),
      await head.send('POST /api/v1/trades', { body: { strategy: 'Lopsided', pnl: '1' } }),
      await head.send('POST /api/v1/strategies', { body: { name: 'Next' } }),
      await head.send('PATCH /api/v1/desk', { body: { timeZone: 'UTC' } }),
      await head.send('POST /api/v1/reviews', { body: {} }),
    ].map(({ status }) => status);
    expect(statuses).toEqual(statuses.map(() => 503));
    expect(await storedIn(url)).toEqual(stored);
  }

  it('is finished by the next open if it stopped after the migration', async () => {
    setDatabase(await openDatabase(url));
    expect(await storedIn(url)).toMatchObject({ Desk: [{ tallyFormat: '1' }], Tally: [], DayTally: [] });
    await expectRefusals();
    await database().close();

    await openDesk(url);
    await expectOldFigures(head, released);
    await expectCleanTallies();
  });

  it('is finished by the next open if it stopped during the rebuild', async () => {
    await (await engineFor(url)).migrate();
    // Lets the first strategy's days through, and no other's.
    await runSql(url, 'CREATE UNIQUE INDEX "tripwire" ON "DayTally" ("stage", "day")');
    await expect(openDesk(url)).rejects.toThrow();
    await database().close();
    expect(await storedIn(url)).toMatchObject({ Desk: [{ tallyFormat: '1' }] });

    await runSql(url, 'DROP INDEX "tripwire"');
    await openDesk(url);
    await expectOldFigures(head, released);
    await expectCleanTallies();
  });

  it('does not bring back a session that was signed out afterwards', async () => {
    const browser = caller({ cookie: released.cookie });
    await openDesk(url);
    await browser.call('DELETE /api/v1/session');
    await database().close();
    await openDesk(url);
    expect((await browser.send('GET /api/v1/session')).status).toBe(401);
  });

  it.runIf(ENGINE === 'sqlite')('is finished by the next open if it stopped while moving the sign-ins', async () => {
    await runSql(url, `CREATE TRIGGER "tripwire" BEFORE DELETE ON "Session" BEGIN SELECT RAISE(ABORT, 'Tripped'); END`);
    await expect(openDesk(url)).rejects.toThrow('Tripped');
    await runSql(url, 'DROP TRIGGER "tripwire"');
    await openDesk(url);
    await caller({ cookie: released.cookie }).call('GET /api/v1/session');
    expect(sqliteTables(url)).toMatchObject({ Session: [], SignInAttempts: [] });
  });

  it('gives a saved mapping to nobody if two people may have given it', async () => {
    await runSql(url, `UPDATE "Import" SET "format" = 'Table of trades'`);
    await openDesk(url);
    expect((await storedIn(url)).SavedMapping).toMatchObject([{ givenBy: null }]);
    expect((await sendFile(head, MAPPED)).status).toBe(400);
  });

  it('happens once', async () => {
    await openDesk(url);
    await database().close();
    const upgraded = await storedIn(url);
    await openDesk(url);
    expect(await storedIn(url)).toEqual(upgraded);
  });

  it('to a still newer tally format stops this version from reading and writing', async () => {
    await openDesk(url);
    await expectOldFigures(head, released);
    await runSql(url, 'UPDATE "Desk" SET "tallyFormat" = "tallyFormat" + 1, "version" = "version" + 1');
    await expectRefusals();

    await database().close();
    await openDesk(url);
    await expectRefusals();
  });

  it("refuses the release's statements that read strategies and save tallies", async () => {
    const { Strategy, Tally, DayTally } = await storedIn(url);
    const quoted = (names: string[], alias = '') => names.map((name) => `${alias}"${name}"`).join(', ');
    /** The release names every column that it has, and overwrites a row that exists. */
    function save(table: string, row: Row, key: string[]) {
      const columns = Object.keys(row);
      const values = Object.values(row).map((value) => `'${value}'`);
      const updates = columns.filter((name) => !key.includes(name)).map((name) => `"${name}" = excluded."${name}"`);
      return `INSERT INTO "${table}" (${quoted(columns)}) VALUES (${values}) ON CONFLICT (${quoted(key)}) DO UPDATE SET ${updates}`;
    }
    const read = `SELECT ${quoted(Object.keys(Strategy[0]), 't.')} FROM "Strategy" t`;
    const saves = [
      save('Tally', Tally[0], ['strategyId', 'stage']),
      save('DayTally', DayTally[0], ['strategyId', 'stage', 'day']),
      save('DayTally', { ...DayTally[0], day: '1' }, ['strategyId', 'stage', 'day']),
    ];
    for (const sql of [read, ...saves]) await runSql(url, sql);

    await openDesk(url);
    await expect(runSql(url, read)).rejects.toThrow('breakEven');
    for (const sql of saves) await expect(runSql(url, sql), sql).rejects.toThrow(/not.null|column/i);
    await expectCleanTallies();
  });
});
