import { PrismaPg } from '@prisma/adapter-pg';
import type { PoolConfig } from 'pg';
import { LOCK_WAIT_MS } from '../../domain/time/waits';
import type { Engine, ConnectionRole } from '../connection/engine';
import { PrismaClient } from '../generated/postgresql/client';
import { shippedMigrations } from '../connection/migrations';
import { targetOf } from './connection';
import { copyToSqlite, loadFromSqlite } from './copy';
import { deskExists, migratePostgresql } from './migrate';

export function postgresqlEngine(url: string): Engine {
  const target = targetOf(url);
  const { config, schema, description } = target;
  // The query timeouts turn a server that has gone silent into an error.
  const pools: Record<ConnectionRole, PoolConfig> = {
    reader: {
      ...config,
      max: 8,
      query_timeout: 15_000,
      options: `${config.options} -c default_transaction_read_only=on`,
    },
    writer: {
      ...config,
      max: 1,
      lock_timeout: LOCK_WAIT_MS,
      query_timeout: LOCK_WAIT_MS + 15_000,
      // An instance that vanishes mid-write must not keep the desk locked.
      idle_in_transaction_session_timeout: 60_000,
      options: `${config.options} -c default_transaction_isolation=read\\ committed`,
    },
  };
  return {
    dialect: 'postgresql',
    url,
    description,
    snapshotIsolation: 'RepeatableRead' as Engine['snapshotIsolation'],
    exists: () => deskExists(target),
    migrate: () => migratePostgresql(target, shippedMigrations('postgresql')),
    // Both clients come from one schema, and the code is typed against SQLite's, which offers less.
    connect: (role) =>
      new PrismaClient({ adapter: new PrismaPg(pools[role], { schema }) }) as unknown as ReturnType<Engine['connect']>,
    copyTo: (path) => copyToSqlite(target, path),
    loadFrom: (path) => loadFromSqlite(target, path),
  };
}
