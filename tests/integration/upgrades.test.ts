import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { backUp, restore } from '../../lib/db/backup/backup';
import type { Dialect } from '../../lib/db/database';
import { engineFor } from '../../lib/db/connection/engine-for';
import { shippedMigrations, type Migration } from '../../lib/db/connection/migrations';
import { openDatabase } from '../../lib/db/connection/open';
import { targetOf } from '../../lib/db/postgresql/target';
import { migratePostgresql } from '../../lib/db/postgresql/migrate';
import { migrateSqlite } from '../../lib/db/sqlite/migrate';
import { freshDatabaseUrl } from '../support/database';
import { tablesOf } from '../support/full-desk';
import { ENGINE, scratchFile } from '../support/scratch-databases';
import { pathOf, runSql } from '../support/sql';

const OLD_HEAD = { email: 'old@example.com', role: 'head' };

async function migrate(url: string, migrations: Migration[]) {
  return url.startsWith('file:')
    ? migrateSqlite(pathOf(url), migrations)
    : migratePostgresql(targetOf(url), migrations);
}

async function historyOf(url: string) {
  return (await runSql(url, 'SELECT "name" FROM "_Migration" ORDER BY 1')).map(({ name }) => name);
}

async function olderDesk(engine: Dialect = ENGINE) {
  const url = await freshDatabaseUrl(engine);
  await migrate(url, shippedMigrations(engine).slice(0, 1));
  await runSql(
    url,
    `INSERT INTO "User" ("id", "name", "email", "role", "updatedAt") VALUES ('1', 'Head', 'old@example.com', 'head', '2024-01-01')`,
  );
  return url;
}

async function newerDesk(engine: Dialect = ENGINE) {
  const url = await freshDatabaseUrl(engine);
  await migrate(url, [...shippedMigrations(engine), { name: '999_future', sql: 'SELECT 1' }]);
  return url;
}

function asBackup(sqliteUrl: string) {
  const file = scratchFile();
  writeFileSync(file, gzipSync(readFileSync(pathOf(sqliteUrl))));
  return file;
}

it('ships the same migrations for both engines, which a backup between them relies on', () => {
  const names = (engine: Dialect) => shippedMigrations(engine).map(({ name }) => name);
  expect(names('postgresql')).toEqual(names('sqlite'));
});

describe('from an older version', () => {
  it('a database is migrated, and keeps its data', async () => {
    const url = await olderDesk();
    expect(await tablesOf(url)).toMatchObject({ User: [OLD_HEAD], Desk: [{ id: 1 }] });
    expect(await historyOf(url)).toEqual(shippedMigrations(ENGINE).map(({ name }) => name));
  });

  it('a SQLite database is first copied aside, once', async () => {
    const url = await olderDesk('sqlite');
    await tablesOf(url);
    await tablesOf(url);
    const folder = dirname(pathOf(url));
    const copies = readdirSync(folder)
      .map((name) => `file:${join(folder, name)}`)
      .filter((each) => each.startsWith(`${url}.before-`));
    expect(copies).toHaveLength(1);
    expect(await historyOf(copies[0])).toEqual(['001_desk']);
    expect(await runSql(copies[0], 'SELECT "email", "role" FROM "User"')).toEqual([OLD_HEAD]);
  });

  it('a migration that fails leaves the database as it was', async () => {
    const url = await olderDesk();
    const broken = { name: '999_broken', sql: 'DELETE FROM "User"; SELECT * FROM "Missing"' };
    await expect(migrate(url, [...shippedMigrations(ENGINE), broken])).rejects.toThrow('Missing');
    expect(await historyOf(url)).toEqual(['001_desk']);
    expect(await runSql(url, 'SELECT "email", "role" FROM "User"')).toEqual([OLD_HEAD]);
  });

  it('a backup is migrated as it is restored', async () => {
    const url = await freshDatabaseUrl();
    await restore(url, asBackup(await olderDesk('sqlite')));
    expect(await tablesOf(url)).toMatchObject({ User: [OLD_HEAD], Desk: [{ id: 1 }] });
  });
});

describe('from a newer version', () => {
  it('a database is neither opened nor backed up', async () => {
    const url = await newerDesk();
    await expect(openDatabase(url)).rejects.toThrow(/newer version of Edgebook.*999_future/);
    await expect(backUp(url, scratchFile())).rejects.toThrow('newer version');
  });

  it('a backup is refused before a database is made', async () => {
    const url = await freshDatabaseUrl();
    await expect(restore(url, asBackup(await newerDesk('sqlite')))).rejects.toThrow('newer version');
    expect(await (await engineFor(url)).exists()).toBe(false);
  });
});
