import type { SignInConnector } from '../connection/engine';
import { retryWhileLocked } from '../connection/lock';
import { shippedMigrations } from '../connection/migrations';
import { quoted } from '../sql';
import { sqliteClient } from './client';
import { DURABLE, withConnection, type Connection } from './file';
import { migrateSqlite } from './migrate';
import { watchPresence } from './presence';

const TABLES = ['Session', 'SignInAttempts'];

function copyRows(from: Connection, to: Connection, table: string): void {
  const select = from.prepare<[], unknown[]>(`SELECT * FROM "${table}"`).raw();
  const columns = select.columns().map(({ name }) => name);
  // A row is there already if an earlier move stopped half-way.
  const insert = to.prepare(
    `INSERT OR IGNORE INTO "${table}" (${quoted(columns)}) VALUES (${columns.map(() => '?').join()})`,
  );
  for (const row of select.all()) insert.run(row);
}

/**
 * The first release kept sign-ins in the desk's file. They are copied, and then deleted from it. No process finishes
 * opening the desk until both are done, so a session cannot be ended in between and then be copied back.
 */
function moveOutOfDesk(deskPath: string, path: string): void {
  withConnection(deskPath, (desk) => {
    // Asked without the desk's lock, so that an ordinary start does not wait for an import.
    if (!TABLES.some((table) => desk.prepare(`SELECT 1 FROM "${table}"`).get())) return;
    desk.exec(`${DURABLE}; PRAGMA secure_delete = ON; BEGIN IMMEDIATE`);
    withConnection(path, (file) => {
      file.exec(`${DURABLE}; BEGIN IMMEDIATE`);
      for (const table of TABLES) copyRows(desk, file, table);
      file.exec('COMMIT');
    });
    for (const table of TABLES) desk.exec(`DELETE FROM "${table}"`);
    desk.exec('COMMIT');
  });
}

/** SQLite allows one writer a file, so sign-ins have a file of their own beside the desk's. */
export function signInFile(deskPath: string): SignInConnector {
  const path = `${deskPath}.sign-ins`;
  const presence = watchPresence(path, 'sign-in file');
  return {
    prepare: async () => {
      await retryWhileLocked(async () => {
        migrateSqlite(path, shippedMigrations('sqlite-sign-ins'), { copyAside: false });
        moveOutOfDesk(deskPath, path);
      });
      presence.remember();
    },
    connect: (role) => sqliteClient(path, role),
    checkPresent: presence.check,
    // Any statement that could write takes the file's lock, even if it matches no row.
    lockSql: 'DELETE FROM "SignInAttempts" WHERE false',
  };
}
