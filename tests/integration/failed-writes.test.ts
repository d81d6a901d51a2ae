import { describe, expect, it, onTestFinished } from 'vitest';
import type { Database, Queries } from '../../lib/db/database';
import { openDatabase } from '../../lib/db/connection/open';
import { freshDatabaseUrl } from '../support/database';
import { removableDatabase } from '../support/outage';
import { ENGINE } from '../support/scratch-databases';
import { runSql } from '../support/sql';

async function open(url?: string) {
  const database = await openDatabase(url ?? (await freshDatabaseUrl()));
  onTestFinished(() => database.close());
  return database;
}

const note = (db: Queries, key: string, answer = '') =>
  db.receipt.create({ data: { authorId: 'tests', key, requestHash: '', answer } });

async function expectStillWritable(database: Database) {
  // From outside first, which a transaction left open would block.
  await runSql(database.url, `UPDATE "Desk" SET "name" = 'Unlocked'`);
  await database.write(({ db }) => note(db, 'after'));
  expect(await runSql(database.url, 'SELECT "key" FROM "Receipt"')).toEqual([{ key: 'after' }]);
}

describe('a failed write stores nothing and leaves the writer usable', () => {
  it('when COMMIT fails', async () => {
    const database = await open();
    await runSql(database.url, 'CREATE TABLE late (id INTEGER REFERENCES "Desk" ("id") DEFERRABLE INITIALLY DEFERRED)');
    const failing = database.write(async ({ db }) => {
      await note(db, 'lost');
      await db.$executeRaw`INSERT INTO late VALUES (2)`;
    });
    await expect(failing).rejects.toThrow(/foreign ?key/i);
    await expectStillWritable(database);
  });

  it('when the database goes away before COMMIT, and ROLLBACK may fail too', async () => {
    const { url, takeAway, bringBack } = await removableDatabase();
    const database = await open(url);
    const failing = database.write(async ({ db }) => {
      await note(db, 'lost');
      takeAway();
    });
    await expect(failing).rejects.toMatchObject({ code: 'unavailable' });
    await expect(database.write(({ db }) => note(db, 'refused'))).rejects.toMatchObject({ code: 'unavailable' });
    bringBack();
    await expectStillWritable(database);
  });

  it.runIf(ENGINE === 'sqlite').each([
    ['max_page_count = 1', /disk is full/],
    ['query_only = ON', /read-only/],
  ])('when SQLite stops it half-way (%s)', async (pragma, message) => {
    const database = await open();
    const failing = database.write(async ({ db }) => {
      await note(db, 'lost');
      await db.$executeRawUnsafe(`PRAGMA ${pragma}`);
      await note(db, 'large', 'x'.repeat(1e6));
    });
    await expect(failing).rejects.toThrow(message);
    await expectStillWritable(database);
  });
});

it('refuses plain SQL that comes after its transaction has ended', async () => {
  const database = await open();
  const { late } = await database.write(async ({ db }) => ({ late: db }));
  await expect(late.$executeRawUnsafe(`UPDATE "Desk" SET "name" = 'Late'`)).rejects.toThrow(/transaction/i);
  expect(await runSql(database.url, 'SELECT "name" FROM "Desk"')).toEqual([{ name: 'My desk' }]);
});
