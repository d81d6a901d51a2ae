import pg from 'pg';
import { driverCodeOf } from '../connection/failures';
import { CREATE_HISTORY, pendingMigrations, type Migration } from '../connection/migrations';
import { inTransaction, withClient } from './connection';
import { targetOf, type Target } from './target';

const NO_SUCH_DATABASE = '3D000';
const CREATED_MEANWHILE = ['42P04', '23505'];

async function createDatabase(target: Target): Promise<void> {
  const maintenance = new URL(target.config.connectionString);
  const name = decodeURIComponent(maintenance.pathname.slice(1));
  maintenance.pathname = '/postgres';
  try {
    await withClient(targetOf(maintenance.href), (client) =>
      client.query(`CREATE DATABASE ${pg.escapeIdentifier(name)}`),
    );
  } catch (error) {
    if (!CREATED_MEANWHILE.includes(driverCodeOf(error) ?? '')) throw error;
  }
}

async function hasHistory(client: pg.Client): Promise<boolean> {
  const sql = `SELECT 1 FROM pg_tables WHERE schemaname = current_schema() AND tablename = '_Migration'`;
  return (await client.query(sql)).rowCount === 1;
}

export async function deskExists(target: Target): Promise<boolean> {
  try {
    return await withClient(target, hasHistory);
  } catch (error) {
    if (driverCodeOf(error) === NO_SUCH_DATABASE) return false;
    throw error;
  }
}

function applyPending(target: Target, shipped: readonly Migration[]): Promise<void> {
  return inTransaction(target, 'ISOLATION LEVEL READ COMMITTED', async (client) => {
    // Instances that start together take turns, and all but the first find nothing to do.
    await client.query(`SELECT pg_advisory_xact_lock(hashtext('edgebook migrations'))`);
    const schemas = await client.query('SELECT 1 FROM pg_namespace WHERE nspname = $1', [target.schema]);
    if (schemas.rowCount === 0) await client.query(`CREATE SCHEMA "${target.schema}"`);
    // Asked first, since a read-only server refuses even a CREATE that would do nothing.
    if (!(await hasHistory(client))) await client.query(CREATE_HISTORY);
    const applied = (await client.query<{ name: string }>('SELECT "name" FROM "_Migration"')).rows.map(
      ({ name }) => name,
    );
    for (const { name, sql } of pendingMigrations(shipped, applied)) {
      await client.query(sql);
      await client.query('INSERT INTO "_Migration" ("name") VALUES ($1)', [name]);
    }
  });
}

export async function migratePostgresql(target: Target, shipped: readonly Migration[]): Promise<void> {
  try {
    await applyPending(target, shipped);
  } catch (error) {
    if (driverCodeOf(error) !== NO_SUCH_DATABASE) throw error;
    await createDatabase(target);
    await applyPending(target, shipped);
  }
}
