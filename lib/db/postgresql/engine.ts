import { PrismaPg } from '@prisma/adapter-pg';
import type { PoolConfig } from 'pg';
import { LOCK_WAIT_MS } from '../../domain/time/waits';
import type { Engine, ConnectionRole } from '../connection/engine';
import { PrismaClient } from '../generated/postgresql/client';
import { shippedMigrations } from '../connection/migrations';
import { poolOf } from './connection';
import { copyToSqlite, loadFromSqlite } from './copy';
import { deskExists, migratePostgresql } from './migrate';
import { targetOf } from './target';

export function postgresqlEngine(url: string): Engine {
  const target = targetOf(url);
  const { schema, description } = target;
  // The query timeouts turn a server that has gone silent into an error.
  const pools: Record<ConnectionRole, PoolConfig> = {
    reader: poolOf(
      target,
      { max: 8, query_timeout: 15_000 },
      {
        default_transaction_read_only: 'on',
        // One person's scan would otherwise take every core of a small server from the trades being logged.
        max_parallel_workers_per_gather: 0,
      },
    ),
    writer: poolOf(
      target,
      { max: 1, query_timeout: LOCK_WAIT_MS + 15_000 },
      {
        default_transaction_isolation: 'read committed',
        lock_timeout: LOCK_WAIT_MS,
        // An instance that vanishes mid-write must not keep the desk locked.
        idle_in_transaction_session_timeout: 60_000,
      },
    ),
  };
  const signInPools = { ...pools, reader: { ...pools.reader, max: 2 } };
  // Both engines' clients are generated from one schema. The code is typed against SQLite's, which has fewer features.
  const connect = (pool: PoolConfig): ReturnType<Engine['connect']> =>
    new PrismaClient({ adapter: new PrismaPg(pool, { schema }) }) as unknown as ReturnType<Engine['connect']>;
  return {
    dialect: 'postgresql',
    url,
    description,
    snapshotIsolation: 'RepeatableRead' as Engine['snapshotIsolation'],
    exists: () => deskExists(target),
    migrate: () => migratePostgresql(target, shippedMigrations('postgresql')),
    connect: (role) => connect(pools[role]),
    signIns: {
      connect: (role) => connect(signInPools[role]),
      // An advisory lock is on a number, not a row. The schema is part of it because desks can share a database.
      lockSql: `SELECT pg_advisory_xact_lock(hashtext('edgebook sign-ins ${schema}'))`,
    },
    copyTo: (path) => copyToSqlite(target, path),
    loadFrom: (path) => loadFromSqlite(target, path),
  };
}
