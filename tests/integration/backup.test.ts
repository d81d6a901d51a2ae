import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { backUp, restore } from '../../lib/db/backup/backup';
import { database, setDatabase, type Dialect } from '../../lib/db/database';
import { engineFor } from '../../lib/db/connection/engine-for';
import { shippedMigrations } from '../../lib/db/connection/migrations';
import { openDatabase } from '../../lib/db/connection/open';
import { MACHINE_OWNER } from '../../lib/domain/permissions';
import { verifyTallies } from '../../lib/services/ledger/verify';
import { anonymous, PASSWORD } from '../support/api';
import { freshDatabaseUrl, useFreshDesk } from '../support/database';
import { addStrategy, logTrade } from '../support/desk';
import { fillDesk, MODELS, tablesOf } from '../support/full-desk';
import { ENGINE, scratchFile } from '../support/scratch-databases';
import { runSql } from '../support/sql';

useFreshDesk();

/** The only models that a backup may leave out. Any other needs a row in `fillDesk`. */
const SIGN_IN_MODELS = ['Session', 'SessionSecret', 'SignInAttempts', 'Verification'];
const ENGINES = [...new Set<Dialect>(['sqlite', ENGINE])];

async function switchTo(url: string) {
  await database().close();
  setDatabase(await openDatabase(url));
}

async function backedUp() {
  const file = scratchFile();
  await backUp(database().url, file);
  return file;
}

describe.each(ENGINES.flatMap((from) => ENGINES.map((to) => [from, to])))('from %s to %s', (from, to) => {
  it('carries every value of every model, and the desk goes on working', async () => {
    await switchTo(await freshDatabaseUrl(from));
    const { head, strategy, body } = await fillDesk();
    const original = await tablesOf(database().url);
    const leaderboard = await head.call('GET /api/v1/leaderboard');
    const url = await freshDatabaseUrl(to);
    expect(await restore(url, await backedUp())).toEqual({ strategies: 1, entries: 4, people: 3 });

    const restored = await tablesOf(url);
    // Restoring raises versions, so that a server already running on the database reads everything again.
    const raised = { version: Number(original.Desk[0].version) + 1 };
    for (const model of MODELS) {
      const rows = original[model].map((row) => ('version' in row ? { ...row, ...raised } : row));
      if (!SIGN_IN_MODELS.includes(model)) expect(rows, `fillDesk leaves ${model} empty`).not.toEqual([]);
      expect(restored[model], model).toEqual(SIGN_IN_MODELS.includes(model) ? [] : rows);
    }

    await switchTo(url);
    expect((await head.call('GET /api/v1/leaderboard')).strategies).toEqual(leaderboard.strategies);
    await anonymous.call('POST /api/v1/session', { body: { email: head.email, password: PASSWORD } });
    expect(await head.call('POST /api/v1/trades', { body, headers: { 'idempotency-key': 'kept' } })).toMatchObject({
      id: 1,
    });
    expect(await addStrategy(head, 'Next')).toMatchObject({ id: 2 });
    await head.call('PATCH /api/v1/desk', { body: { name: 'Moved' } });
    expect(await logTrade(head, { strategy, pnl: '1' })).toMatchObject({ id: 5 });
    expect(await verifyTallies(MACHINE_OWNER)).toMatchObject({ trades: 4, discrepancies: [] });
    await expect(runSql(url, 'DELETE FROM "Reversal"')).rejects.toThrow('append-only');
  });
});

describe('backing up', () => {
  it("writes a private file that holds nothing of a browser's session", async () => {
    await fillDesk();
    const { Session, SessionSecret } = await tablesOf(database().url);
    const file = await backedUp();
    expect(statSync(file).mode & 0o077).toBe(0);
    const contents = gunzipSync(readFileSync(file));
    for (const secret of [Session[0].token, SessionSecret[0].value])
      expect(contents.includes(String(secret))).toBe(false);
  });

  it('keeps the last backup when DATABASE_URL names no desk', async () => {
    const file = await backedUp();
    const before = readFileSync(file);
    const mistyped = await freshDatabaseUrl();
    await expect(backUp(mistyped, file)).rejects.toThrow('There is no desk');
    expect(readFileSync(file).equals(before)).toBe(true);
    expect(await (await engineFor(mistyped)).exists()).toBe(false);
  });

  it('does not overwrite a file that is not a backup', async () => {
    const foreign = scratchFile();
    writeFileSync(foreign, '');
    await runSql(`file:${foreign}`, 'CREATE TABLE notes (text)');
    const files = {
      text: Buffer.from('notes'),
      'packed text': gzipSync('notes'),
      'a packed SQL dump': gzipSync(shippedMigrations('sqlite')[0].sql),
      "another program's packed database": gzipSync(readFileSync(foreign)),
      'an unpacked desk': gunzipSync(readFileSync(await backedUp())),
    };
    const file = scratchFile();
    for (const [name, contents] of Object.entries(files)) {
      writeFileSync(file, contents);
      await expect(backUp(database().url, file), name).rejects.toThrow('is not a backup');
      expect(readFileSync(file).equals(contents), name).toBe(true);
    }
  });

  it("replaces an empty file, or an earlier backup, the first release's included", async () => {
    await fillDesk();
    const released = ['sqlite', 'postgresql'].map((engine) =>
      readFileSync(new URL(`../fixtures/released-1/${engine}.backup.gz`, import.meta.url)),
    );
    const file = scratchFile();
    for (const contents of [Buffer.alloc(0), readFileSync(await backedUp()), ...released]) {
      writeFileSync(file, contents);
      await backUp(database().url, file);
      expect(await restore(await freshDatabaseUrl('sqlite'), file)).toEqual({ strategies: 1, entries: 4, people: 3 });
    }
  });
});

describe('restoring changes nothing', () => {
  it('in a database that holds data', async () => {
    const empty = await backedUp();
    await fillDesk();
    const before = await tablesOf(database().url);
    for (const file of [empty, await backedUp()])
      await expect(restore(database().url, file)).rejects.toThrow('already holds a desk');
    expect(await tablesOf(database().url)).toEqual(before);
  });

  it('from a damaged, cut-off or foreign file', async () => {
    await fillDesk();
    const good = readFileSync(await backedUp());
    const flipped = (at: number) => good.map((byte, index) => (index === at ? byte ^ 0x10 : byte));
    const foreign = scratchFile();
    writeFileSync(foreign, '');
    await runSql(`file:${foreign}`, 'CREATE TABLE notes (text)');
    const files = {
      empty: '',
      halved: good.subarray(0, good.length >> 1),
      'one byte short': good.subarray(0, -1),
      // One flipped bit can still unpack to the same bytes, where the data is a run of zeros.
      'damaged in the middle': Buffer.from(good).fill(0x55, good.length >> 1, (good.length >> 1) + 64),
      'damaged in its checksum': flipped(good.length - 6),
      'cut off before packing': gzipSync(gunzipSync(good).subarray(0, -4096)),
      text: 'strategy,pnl\n',
      'packed text': gzipSync('strategy,pnl\n'),
      "another program's database": gzipSync(readFileSync(foreign)),
    };
    const [url, file] = [await freshDatabaseUrl(), scratchFile()];
    for (const [name, contents] of Object.entries(files)) {
      writeFileSync(file, contents);
      await expect(restore(url, file), name).rejects.toThrow('Nothing was restored');
    }
    expect(await (await engineFor(url)).exists()).toBe(false);
  });

  it('when loading fails part-way', async () => {
    await fillDesk();
    const url = await freshDatabaseUrl();
    const before = await tablesOf(url);
    await runSql(url, 'CREATE UNIQUE INDEX "tripwire" ON "Entry" ("strategyId")');
    await expect(restore(url, await backedUp())).rejects.toThrow(/unique/i);
    expect(await tablesOf(url)).toEqual(before);
  });
});
